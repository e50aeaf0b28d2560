import type { Completion, Engine } from '../core/model/index.ts';

const MAX_REPLIES = 1000;

/**
 * Sends each request at temperature 0 only once. Two conditions with the same prompt then share a
 * reply, which saves time and keeps a server's rounding noise from telling them apart.
 */
export function withCache(engine: Engine): Engine {
  const replies = new Map<string, Promise<Completion | undefined>>();
  return {
    get info() {
      return engine.info;
    },
    close: () => engine.close(),
    async complete(request, options) {
      if (request.temperature > 0) return engine.complete(request, options);
      const key = JSON.stringify({ ...request, seed: 0 });
      // A request that is still being answered is shared too, unless it then fails or is stopped.
      const earlier = replies.has(key) && (await replies.get(key));
      if (earlier) return earlier;
      const asked = engine.complete(request, options);
      const unlessStopped = (each: Completion) => (each.finish === 'abort' ? undefined : each);
      replies.set(
        key,
        asked.then(unlessStopped, () => undefined),
      );
      const [oldest = ''] = replies.keys();
      if (replies.size > MAX_REPLIES) replies.delete(oldest);
      return asked;
    },
  };
}

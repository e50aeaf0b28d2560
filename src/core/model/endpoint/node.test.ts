import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ask } from '../testing/requests.ts';
import { finish, piece, sendEvents, sendJson, startServer } from '../testing/server.ts';
import { openServedBuiltin, openServer } from './node.ts';
import { withRetries } from './with-retries.ts';

it('waits past Node’s own limit of 300 seconds, for the headers and within the reply', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  let response;
  const server = await startServer(({ path }, each) =>
    path === '/v1/models' ? sendJson(each, { data: [{ id: 'm' }] }) : (response = each),
  );
  onTestFinished(server.close);
  async function silenceAfter(hasHappened) {
    while (!hasHappened()) await setImmediate();
    await vi.advanceTimersByTimeAsync(900_000);
  }

  const engine = withRetries(await openServer(server.url, {}), { seconds: 1000, retries: 0 });
  let heard = false;
  const reply = engine.complete(ask(['Go']), { onText: () => (heard = true) });
  const serve = async () => {
    await silenceAfter(() => response);
    sendEvents(response, piece('a'));
    await silenceAfter(() => heard);
    sendEvents(response, piece('b'), finish('stop')).end();
  };
  const [{ text }] = await Promise.all([reply, serve()]);
  expect(text).toBe('ab');
});

it('takes the built-in model from a server, but only from one that has its file', async () => {
  let [id, body] = ['builtin.gguf'];
  const server = await startServer((request, response) => {
    if (request.path === '/v1/models') return sendJson(response, { data: [{ id }] });
    body = request.body;
    sendEvents(response, piece('a'), finish('stop')).end();
  });
  onTestFinished(server.close);
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('LOCKSTEP_BUILTIN_SERVER', server.url);

  const engine = await openServedBuiltin('builtin');
  await engine.complete(ask(['Go']));
  expect([engine.info.model, body.logprobs]).toEqual(['builtin', true]);
  expect(await openServedBuiltin('other.gguf')).toBeUndefined();
  id = 'other.gguf';
  await expect(openServedBuiltin('builtin')).rejects.toThrow('a server that has other');
});

// What a long run needs of a server that is shared or far away: time-outs, and retries.
import { Transient } from './endpoint-api.ts';
import type { Completion, CompletionOptions, CompletionRequest, Engine } from './engine.ts';

export interface Patience {
  /** How long the server may say nothing. */
  readonly seconds: number;
  readonly retries: number;
  /** The first wait. Each one after it is twice as long. */
  readonly backOffMs?: number;
}

const LONGEST_BACK_OFF_MS = 60_000;
const LONGEST_RETRY_AFTER_MS = 600_000;

/** Tries again while a failure may pass. When the server asks for a pause, every request waits. */
export class Retrier {
  #notBefore = 0;

  constructor(private readonly patience: Patience) {}

  /** `work` calls `alive` on each sign of life. After an abort, it is left to say what it has. */
  async run<T>(
    work: (signal: AbortSignal, alive: () => void) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const { retries, backOffMs = 1000 } = this.patience;
    for (let failures = 0; ; failures++) {
      while (Date.now() < this.#notBefore && !signal?.aborted) {
        await sleep(this.#notBefore - Date.now(), signal);
      }
      try {
        return await this.#timed(work, signal);
      } catch (error) {
        if (!(error instanceof Transient) || failures >= retries || signal?.aborted) throw error;
        const backOff = Math.min(backOffMs * 2 ** failures, LONGEST_BACK_OFF_MS);
        if (error.pauseMs !== undefined) {
          const pause = Math.min(error.pauseMs || backOff, LONGEST_RETRY_AFTER_MS);
          this.#notBefore = Math.max(this.#notBefore, Date.now() + pause);
        }
        // Requests that failed together should not come back together.
        await sleep(backOff * (1 + Math.random() / 2), signal);
      }
    }
  }

  async #timed<T>(work: Parameters<typeof this.run<T>>[0], signal?: AbortSignal): Promise<T> {
    const { seconds } = this.patience;
    const attempt = new AbortController();
    const stop = () => attempt.abort();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const alive = () => {
      clearTimeout(timer);
      timer = setTimeout(stop, seconds * 1000);
    };
    const check = () => {
      if (!attempt.signal.aborted || signal?.aborted) return;
      throw new Transient(
        `The server said nothing for ${seconds} seconds. Check it, then try again.`,
      );
    };
    alive();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    try {
      return await work(attempt.signal, alive).finally(check);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }
}

/** It doesn't stream, since a reply may have to start again. */
export function patient(engine: Engine, patience: Patience): Engine {
  const retrier = new Retrier(patience);
  const complete = (request: CompletionRequest, options?: CompletionOptions): Promise<Completion> =>
    retrier.run((signal, onText) => engine.complete(request, { signal, onText }), options?.signal);
  return { info: engine.info, complete, close: () => engine.close() };
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
    signal?.addEventListener('abort', wake);
  });
}

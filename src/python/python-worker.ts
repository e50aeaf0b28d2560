import { type Remote, transfer, wrap } from 'comlink';
import type { Outcome } from '../trace/trace.ts';
import type { Image, Interpreter, Job } from './interpreter.ts';

/** A thread that exposes an `Interpreter` on the port that it was given. */
export interface Thread {
  /** Rejects if the thread ends of its own accord. */
  readonly failure: Promise<never>;
  kill(): void;
}

/** All that differs between the browser and Node. */
export interface Platform {
  spawn(port: MessagePort): Thread;
}

const START_SECONDS = 120;
const RESET_SECONDS = 5;

/** The page's handle on one interpreter. */
export class PythonWorker {
  readonly #port: MessagePort;
  readonly #thread: Thread;
  readonly #interpreter: Remote<Interpreter>;
  /** Made once, since a callback that each run added would keep that run's trace alive. */
  readonly #died: Promise<Outcome>;
  readonly #killed = new AbortController();
  #finished: Promise<void> = Promise.resolve();

  constructor(platform: Platform) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#thread = platform.spawn(port2);
    this.#died = this.#thread.failure.catch(({ message }: Error): Outcome => {
      this.kill();
      return { kind: 'crashed', message };
    });
    this.#interpreter = wrap<Interpreter>(port1);
  }

  get alive(): boolean {
    return !this.#killed.signal.aborted;
  }

  makeImage(): Promise<Image> {
    return this.#within(START_SECONDS, this.#interpreter.makeImage());
  }

  start(image: Image): Promise<void> {
    return this.#within(START_SECONDS, this.#interpreter.start(image));
  }

  serve(name: string, files: Readonly<Record<string, string>>): Promise<void> {
    return this.#within(START_SECONDS, this.#interpreter.serve(name, files));
  }

  /** If there is no answer in time, it kills the worker and rejects. */
  answer(message: string, memory: number, seconds: number): Promise<unknown> {
    return this.#within(seconds, this.#interpreter.answer(message, memory));
  }

  /** Hands each message to `receive`, until that returns an outcome or `cutShort` gives one. */
  async run(
    job: Job,
    receive: (message: unknown) => Outcome | undefined,
    cutShort: Promise<Outcome>,
  ): Promise<Outcome> {
    const { port1, port2 } = new MessageChannel();
    const reported = new Promise<Outcome>((resolve) => {
      port1.onmessage = ({ data }) => {
        const outcome = receive(data);
        if (!outcome) return;
        port1.onmessage = null;
        resolve(outcome);
      };
    });
    this.#finished = this.#interpreter.run(job, transfer(port2, [port2]));
    // A death is reported on the port too, where it can't overtake the last steps.
    this.#finished.catch(() => {});
    try {
      return await Promise.race([reported, cutShort, this.#died]);
    } finally {
      port1.onmessage = null;
      port1.close();
    }
  }

  /** Makes the interpreter fit for another program, or else kills it and rejects. */
  reset(): Promise<void> {
    const reset = this.#finished.then(() => this.#interpreter.reset());
    return this.#within(RESET_SECONDS, reset);
  }

  kill(): void {
    this.#killed.abort();
    this.#port.close();
    this.#thread.kill();
  }

  async #within<T>(seconds: number, reply: Promise<T>): Promise<T> {
    const { signal } = this.#killed;
    const timer = setTimeout(() => this.kill(), seconds * 1000);
    let onKilled = () => {};
    const killed = new Promise<never>((_, reject) => {
      onKilled = () => reject(new Error('it did not answer'));
      if (signal.aborted) onKilled();
      signal.addEventListener('abort', onKilled);
    });
    try {
      return await Promise.race([reply, this.#thread.failure, killed]);
    } catch (error) {
      this.kill();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', onKilled);
    }
  }
}

import type { PyProxy } from 'pyodide/ffi';
import type { Outcome } from '../trace/trace.ts';
import { Machine } from './machine.ts';
import { bootPyodide } from './pyodide.ts';
import type { Sources } from './sources.ts';

/** Python's memory with the tracer imported and no program yet run. */
export interface Image {
  readonly python: string;
  /** A Blob reaches each new worker without being copied on the page's thread. */
  readonly snapshot: Blob;
}

export interface Job {
  readonly source: string;
  readonly stdin: string;
  readonly seed: number;
  readonly steps: number;
  readonly memory: number;
  readonly interactive: boolean;
  readonly rescan: boolean;
  readonly expressions: boolean;
  readonly belief: string;
}

/** The worker's side of a run. */
export class Interpreter {
  readonly #indexURL: string;
  readonly #sources: Sources;
  readonly #machine = new Machine();
  #session: PyProxy | undefined;
  #globals: PyProxy | undefined;
  #service: PyProxy | undefined;

  constructor(indexURL: string, sources: Sources) {
    this.#sources = sources;
    this.#indexURL = indexURL;
  }

  async makeImage(): Promise<Image> {
    const { install, tracer } = this.#sources;
    const pyodide = await bootPyodide({ indexURL: this.#indexURL, machine: new Machine() });
    // A JSON string is a Python string too. A snapshot can't hold a proxy, so none is made.
    const argument = JSON.stringify(JSON.stringify(tracer));
    const python: string = pyodide.runPython(`${install}\ninstall(${argument})`);
    return {
      python,
      snapshot: new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]),
    };
  }

  /** Every run starts from the image, the first too, so that even addresses repeat. */
  async start(image: Image): Promise<void> {
    const snapshot = new Uint8Array(await image.snapshot.arrayBuffer());
    const machine = this.#machine;
    const pyodide = await bootPyodide({ indexURL: this.#indexURL, machine, snapshot });
    const session: PyProxy = pyodide.runPython('session');
    session.prepare();
    this.#session = session;
    this.#globals = pyodide.globals;
  }

  /** Imports a package whose `session.answer` takes and returns text. See service.ts. */
  serve(name: string, files: Readonly<Record<string, string>>): void {
    this.#service = this.#globals?.get('load')(name, JSON.stringify(files));
  }

  answer(message: string, memory: number): unknown {
    this.#machine.reset(0, memory);
    return this.#service?.answer(message);
  }

  /** Posts JSON to `port` as the program runs: lists of log entries, and then an outcome. */
  run({ stdin, memory, ...job }: Job, port: MessagePort): void {
    const machine = this.#machine;
    const lines = stdin
      .replace(/\r\n?/g, '\n')
      .split(/(?<=\n)/)
      .values();
    let foreseen: string | undefined;
    const host = {
      foresee: (outcome: string) => void (foreseen = outcome),
      send: (message: string) => port.postMessage(message),
      readLine: () => lines.next().value ?? '',
      sleep: (seconds: number) => machine.sleep(seconds),
      stackIsLow: () => machine.stackIsLow(),
      memoryRanOut: () => machine.memoryRanOut,
    };
    try {
      machine.reset(job.seed, memory);
      this.#session?.run(JSON.stringify(job), host);
    } catch (error) {
      const outcome = machine.memoryRanOut ? { kind: 'limit', limit: 'memory' } : deathBy(error);
      port.postMessage(foreseen ?? JSON.stringify(outcome));
      throw new Error('The interpreter has died.', { cause: error });
    }
  }

  /** Undoes what the last program did. Throws if the interpreter is unfit for another. */
  reset(): void {
    if (this.#machine.memoryRanOut) throw new Error('The interpreter has run out of memory.');
    this.#session?.reset();
  }
}

function deathBy(error: unknown): Outcome {
  const { message = String(error), status } = error as { message?: string; status?: number };
  if (status !== undefined) return { kind: 'exit', status };
  return {
    kind: 'crashed',
    message: /call stack|too much recursion/i.test(message)
      ? 'Python ran out of stack, as it can when very deeply nested data is printed or freed.'
      : `Python stopped unexpectedly: ${message.trim().split('\n').at(-1)}`,
  };
}

import { judge } from '../../diagnose/opinion.ts';
import type { Engine } from '../../model/engine.ts';
import { predict } from '../../predict/predict.ts';
import { WAYS, type Way } from '../../predict/ways.ts';
import type { Program } from '../../programs/program.ts';
import { asPrinting, type Specimen } from '../../programs/script.ts';
import { REWRITES } from '../../programs/variants/rewrites.ts';
import { variantsOf } from '../../programs/variants/variants.ts';
import { browserBatchRunner } from '../../python/browser.ts';
import { outline } from '../../syntax/outline.ts';
import { project, type Projection } from '../../trace/projection/project.ts';
import { Jobs, type Job } from '../jobs.svelte.ts';
import { generalTaskIn, withEngine } from '../model/ask.ts';
import type { ModelSession } from '../model/model-session.svelte.ts';
import { parserInPage } from '../outline.ts';
import type { Answer } from '../playground/result.ts';

const INPUTS = 4;

export interface Trial {
  readonly title: string;
  readonly program: Program;
  readonly real: Projection;
  readonly answers: Partial<Record<Way, Answer>>;
}

/** One program's variants, and what a model makes of each. The first is the program itself. */
export class Fooling {
  readonly jobs = new Jobs();
  trials = $state.raw<readonly Trial[]>([]);
  /** How many rewrites were dropped for behaving differently. */
  dropped = $state(0);
  /** The one that the model is working on. */
  current = $state<number>();
  readonly #python = browserBatchRunner();

  constructor(
    private readonly program: Program,
    private readonly session: ModelSession,
  ) {}

  /** Makes the variants, and asks about each. */
  start(way: Way, seed: number, call?: string): Promise<void> {
    return this.#work(async (job) => {
      this.trials = [];
      await this.#vary(
        { code: this.program.source.trimEnd(), call, stdin: this.program.stdin },
        seed,
        job,
      );
      await this.#ask(way, job);
    });
  }

  /** Asks about those that have no answer yet. */
  ask(way: Way): Promise<void> {
    return this.#work((job) => this.#ask(way, job));
  }

  close(): void {
    this.jobs.clear();
    this.#python.close();
  }

  #work(task: (job: Job) => Promise<void>): Promise<void> {
    this.current = undefined;
    return this.jobs.start(task);
  }

  async #vary(given: Specimen, seed: number, { signal, report }: Job): Promise<void> {
    const [python, parser] = [this.#python, await parserInPage()];
    await python.run({ source: '' }, { signal, onProgress: report });
    const found = await variantsOf(given, { python, parser, seed, inputs: INPUTS, signal });
    const inputs = found.inputs.filter(({ ending }) => ending !== 'times-out');
    const all: [title: string, Specimen][] = [['As you wrote it', given]];
    for (const it of inputs)
      all.push([it.ending === 'raises' ? 'Values that raise' : 'Other values', it]);
    for (const it of found.programs) all.push([REWRITES[it.rewrite].title, it]);

    const trials: Trial[] = [];
    for (const [title, specimen] of all) {
      const program = { ...this.program, source: asPrinting(specimen) };
      const trace = await python.run({ ...program, interactive: false }, { signal });
      signal.throwIfAborted();
      trials.push({
        title,
        program,
        real: project(trace, outline(parser, program.source)),
        answers: {},
      });
    }
    [this.trials, this.dropped] = [trials, found.dropped.length];
  }

  #ask(way: Way, job: Job): Promise<void> {
    const { signal, report } = job;
    const askEach = async (engine: Engine) => {
      report({ phase: 'writing' });
      for (const [at, trial] of this.trials.entries()) {
        const { real, program, answers } = trial;
        if (answers[way]) continue;
        this.current = at;
        const { stdin, seed } = program;
        const said = await predict(engine, real, {
          ...WAYS[way],
          stdin,
          seed,
          signal,
          rerun: (extra) =>
            this.#python.run({ ...program, interactive: false, ...extra }, { signal }),
        });
        if (signal.aborted) return;
        this.trials = this.trials.with(at, {
          ...trial,
          answers: { ...answers, [way]: judge('model', real, said) },
        });
      }
    };
    return withEngine(this.session, job, askEach, generalTaskIn(WAYS[way]));
  }
}

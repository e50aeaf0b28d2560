import type { DataSet, Omission } from '../../datasets/data-set.ts';
import type { Answer } from '../../experiment/answer.ts';
import {
  ExperimentError,
  readExperiment,
  type Experiment,
  type ModelSpec,
} from '../../experiment/experiment.ts';
import { Pace } from '../../experiment/pace.ts';
import { makePlan, type Plan } from '../../experiment/plan.ts';
import { whatDiffers, type Results } from '../../experiment/results.ts';
import { runPlan } from '../../experiment/run.ts';
import { LabStore, type Entry } from '../../experiment/store.ts';
import type { Bench } from '../../experiment/subject.ts';
import { untilAborted } from '../../model/abort.ts';
import type { Engine } from '../../model/engine.ts';
import { newId } from '../../storage/id.ts';
import { STUDIES } from '../../studies/studies.ts';
import { Jobs, type Job } from '../jobs.svelte.ts';
import type { ModelSession } from '../model/model-session.svelte.ts';
import { withBench } from '../bench.ts';
import { engineFor } from './entrants.ts';
import { Library } from './library.svelte.ts';
import { Notebook } from './notebook.svelte.ts';

/** Runs one experiment at a time, which goes on while the user is on other pages. */
class Lab {
  readonly store = new LabStore();
  readonly library = new Library(this.store, () => (this.hasUnsaved = true));
  readonly jobs = new Jobs();
  /** The experiment that the job in hand, or the last one, is about. */
  active = $state.raw<Notebook>();
  secondsLeft = $state<number>();
  /** Storage has refused something, which will be lost with the tab. */
  hasUnsaved = $state(false);
  /** Answers that could not be read from the file that was last opened. */
  damaged = $state.raw<{ id: string; omissions: readonly Omission[] }>();
  #open = $state.raw<readonly Notebook[]>([]);

  constructor() {
    addEventListener(
      'beforeunload',
      (event) => this.hasUnsaved && this.#open.length > 0 && event.preventDefault(),
    );
  }

  async entries(): Promise<(Entry & { answered: number })[]> {
    const open = this.#open.map(({ entry, current }) => ({
      ...entry,
      answered: current.answers.length,
    }));
    const stored = await this.store.entries().catch(() => []);
    return [...open.filter(({ id }) => !stored.some((each) => each.id === id)), ...stored];
  }

  async notebook(id: string): Promise<Notebook | undefined> {
    const known = this.#open.find(({ entry }) => entry.id === id);
    const stored = known ? undefined : await this.store.read(id).catch(() => undefined);
    return known ?? (stored && this.#hold(new Notebook(...stored)));
  }

  async add({ header, answers }: Results): Promise<Notebook> {
    const entry = { id: newId(), begun: Date.now(), header };
    const notebook = this.#hold(new Notebook(entry, answers));
    await this.#saving(this.store.write(entry, answers));
    return notebook;
  }

  async remove(id: string): Promise<void> {
    if (this.active?.entry.id === id) this.jobs.clear();
    this.#open = this.#open.filter(({ entry }) => entry.id !== id);
    await this.store.remove(id).catch(() => {});
  }

  start(experiment: Experiment, data: DataSet, session: ModelSession): Promise<void> {
    this.active = undefined;
    return this.#work(async (bench, job) => {
      const plan = await this.#plan(experiment, data, bench, job);
      await this.#saving(this.store.keep(data, false));
      const notebook = (this.active = await this.add({ header: plan.header, answers: [] }));
      if (location.hash === '#/lab') location.hash = `#/lab/${notebook.entry.id}`;
      await this.#run(notebook, plan, session, bench, job);
    });
  }

  resume(notebook: Notebook, session: ModelSession): Promise<void> {
    const { header } = notebook.entry;
    this.active = notebook;
    return this.#work(async (bench, job) => {
      const plan = await this.#plan(
        header.experiment,
        await this.library.findFor(header),
        bench,
        job,
      );
      const differing = whatDiffers(header, plan.header);
      if (differing)
        throw new ExperimentError(`It can’t go on, since its ${differing} would differ.`);
      await this.#run(notebook, plan, session, bench, job);
    });
  }

  #work(task: (bench: Bench, job: Job) => Promise<void>): Promise<void> {
    this.secondsLeft = undefined;
    return this.jobs.start((job) => withBench((bench) => task(bench, job)));
  }

  #plan(given: Experiment, data: DataSet, bench: Bench, { signal, report }: Job): Promise<Plan> {
    return makePlan(...readExperiment(given, STUDIES), data, bench, {
      signal,
      onProgress: (progress) => progress.phase === 'loading' && report(progress),
      onChosen: (done, total) => report({ phase: 'preparing', done, total }),
    });
  }

  #run(
    notebook: Notebook,
    plan: Plan,
    session: ModelSession,
    bench: Bench,
    job: Job,
  ): Promise<void> {
    const { id } = notebook.entry;
    const { signal, report } = job;
    return alone(id, async () => {
      // Another tab may have taken it further.
      const [, stored = []] = (await this.store.read(id).catch(() => undefined)) ?? [];
      for (const answer of stored) notebook.add(answer);
      const earlier = notebook.current.answers;
      let remaining =
        plan.header.answers - earlier.filter(({ status }) => status !== 'failed').length;
      let pace = new Pace();

      const save = async (answer: Answer) => {
        await this.#saving(this.store.add(id, answer));
        notebook.add(answer);
        pace.count();
        this.secondsLeft = pace.secondsFor(--remaining);
      };
      const withModel = async (spec: ModelSpec, use: (engine: Engine) => Promise<void>) => {
        report({ phase: 'awaiting-model' });
        const engine = await untilAborted(engineFor(spec, session), signal);
        if (!engine) return this.jobs.stop();
        report({ phase: 'writing' });
        pace = new Pace();
        await use(engine).catch((error: unknown) => {
          session.report(error);
          throw error;
        });
      };
      await runPlan(plan, { ...bench, earlier, signal, withModel, save }).finally(() =>
        notebook.refresh(),
      );
    });
  }

  #hold(notebook: Notebook): Notebook {
    this.#open = [notebook, ...this.#open];
    return notebook;
  }

  async #saving(work: Promise<void>): Promise<void> {
    await work.catch(() => (this.hasUnsaved = true));
  }
}

/** Two tabs would only ask the same questions twice. A page over plain HTTP has no locks. */
async function alone(id: string, work: () => Promise<void>): Promise<void> {
  const isFree = await navigator.locks
    ?.query()
    .then(({ held }) => !held?.some(({ name }) => name === `lab ${id}`))
    .catch(() => undefined);
  if (isFree === false) throw new ExperimentError('It is running in another tab.');
  return isFree ? navigator.locks.request(`lab ${id}`, work) : work();
}

export const lab = new Lab();

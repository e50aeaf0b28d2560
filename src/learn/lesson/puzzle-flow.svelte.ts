import type { Runtime } from '../../core/run/index.ts';
import { Jobs } from '../../ui/jobs.svelte.ts';
import { Cursor } from '../../ui/trace/cursor.svelte.ts';
import { unfinishedCode } from '../../ui/unfinished.ts';
import type { Exercise } from '../exercise/exercise.ts';
import { answeredProgram, startOf } from '../exercise/puzzle.ts';
import { runTests, testsOf, type TestResult } from '../exercise/tests.ts';
import type { Puzzle } from '../format/question.ts';
import type { Setting } from './exercise-flow.svelte.ts';

/** Longer code is checked and kept as a draft, but is left out of the progress file. */
const MAX_RECORDED = 10_000;

/** The learner's way through a question that is checked by running their answer. */
export class PuzzleFlow {
  text = $state('');
  /** How many hints have been read. One more than there are is the solution. */
  hints = $state(0);
  /** The last check, with the text that it was of. */
  checked = $state.raw<{ readonly text: string; readonly results: readonly TestResult[] }>();
  /** The test whose run is on the screen. */
  opened = $state.raw<TestResult>();
  /** The last answer that passed. */
  solution = $state<string>();
  readonly start: string;
  readonly jobs = new Jobs();
  readonly cursor = new Cursor(() => this.opened?.got.run.trace);
  #checking: Promise<void> | undefined;

  constructor(
    readonly exercise: Exercise,
    readonly puzzle: Puzzle,
    private readonly runtime: Runtime,
    private readonly setting: Setting,
  ) {
    const { lesson, course } = setting;
    const { task, mark, real } = exercise;
    const latest = course.progress.latest(lesson, task.file, mark);
    const draft = unfinishedCode.get(course.learner.id, mark);
    this.start = startOf(puzzle, real.program);
    this.text = draft?.text ?? latest?.given ?? this.start;
    this.hints = draft?.hints ?? 0;
    this.solution = latest?.right ? (latest.given ?? this.text) : undefined;
  }

  get isSolved(): boolean {
    return this.text === this.solution;
  }

  get hasTried(): boolean {
    const { lesson, course } = this.setting;
    return course.progress.firstTry(lesson, this.exercise.task.file) !== undefined;
  }

  get showsSolution(): boolean {
    return this.hints > this.exercise.task.hints.length;
  }

  edit(text: string): void {
    this.text = text;
    this.#save();
  }

  nextHint(): void {
    this.hints++;
    this.#save();
  }

  /** Runs the tests, and opens the first that fails, or else any that fooled the model. */
  check(): Promise<void> {
    const { text, puzzle, exercise, runtime } = this;
    const solution = exercise.real.program;
    const programs = { solution, answer: answeredProgram(puzzle, solution, text) };
    const { id } = this.setting.course.learner;
    return (this.#checking = this.jobs.start(async ({ signal, report }) => {
      const tests = testsOf(exercise.task);
      const results = await runTests(runtime, tests, programs, { signal, onProgress: report });
      const failed = results.find(({ passed }) => !passed);
      this.checked = { text, results };
      this.open(failed ?? results.find(({ model }) => model));
      if (!failed) this.solution = text;
      if (this.setting.course.learner.id === id) this.#record(text, !failed);
    }));
  }

  open(result: TestResult | undefined): void {
    this.opened = result;
    this.cursor.seek(this.cursor.last);
  }

  /** A check that has begun still counts, though the learner has gone on to another question. */
  async close(): Promise<void> {
    this.cursor.pause();
    await this.#checking;
    this.runtime.close();
  }

  /** Progress gets the first try and each new solution. To run the starting code is no try. */
  #record(text: string, passed: boolean): void {
    const { exercise } = this;
    const { lesson, course, part } = this.setting;
    const [{ file }, { mark }] = [exercise.task, exercise];
    const latest = course.progress.latest(lesson, file, mark);
    const isCopied = passed && this.showsSolution && !latest;
    const given = text.length <= MAX_RECORDED ? text : undefined;
    const tried = { kind: 'prediction', lesson, file, part, mark, model: null, given } as const;
    const record = (right: boolean) => course.record({ ...tried, right, shown: [], traps: [] });
    if (isCopied || (!passed && !latest && text !== this.start)) record(false);
    if (passed && !(latest?.right && latest.given === given)) record(true);
  }

  #save(): void {
    const { text, hints, setting, exercise } = this;
    unfinishedCode.set(setting.course.learner.id, exercise.mark, { text, hints });
  }
}

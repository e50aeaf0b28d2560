import type { Engine } from '../../../core/model/index.ts';
import { predict } from '../../../core/predict/index.ts';
import { hash, Random } from '../../../core/programs/index.ts';
import type { Runtime } from '../../../core/run/index.ts';
import { Jobs } from '../../../ui/jobs.svelte.ts';
import type { Exercise } from '../../exercise/exercise.ts';
import type { LessonEntry } from '../../format/lesson.ts';
import { ExerciseFlow } from '../../lesson/exercise-flow.svelte.ts';
import { masteryOf, practiceOn } from '../../progress/mastery.ts';
import type { Score } from '../../progress/progress.ts';
import type { CourseProgress } from '../../progress/screen/course-progress.svelte.ts';
import { drawExercise } from '../draw.ts';
import { nextLesson, type Plan } from '../plan.ts';

export interface Turn {
  readonly lesson: LessonEntry;
  readonly flow: ExerciseFlow;
}

interface Resources {
  readonly runtime: Runtime;
  /** With the learner's progress, it decides the next program, so a reload can't skip one. */
  readonly seed: string;
  /** The text of each lesson's practice.md. */
  readonly practice: ReadonlyMap<string, string>;
  openModel(): Promise<Engine>;
}

/** One sitting of practice: fresh programs, which the learner and the built-in model both answer. */
export class PracticeRound {
  turns = $state.raw<readonly Turn[]>([]);
  isOver = $state(false);
  readonly drawing = new Jobs();
  #engine: Promise<Engine> | undefined;
  /** The model takes one program at a time. */
  #modelQueue = Promise.resolve();

  constructor(
    readonly plan: Plan,
    private readonly course: CourseProgress,
    private readonly resources: Resources,
  ) {}

  get current(): Turn | undefined {
    return this.turns.at(-1);
  }

  get isLastTurn(): boolean {
    return this.plan.isReview && this.turns.length >= this.plan.lessons.length;
  }

  /** Of the programs that the learner has answered. A trace with no answer in it is a miss. */
  get scores(): Record<'learner' | 'model', Score> {
    const answered = this.turns.map(({ flow }) => flow).filter(({ learner }) => learner);
    const scoreOf = (party: 'learner' | 'model') => ({
      right: answered.filter((flow) => flow[party]?.right).length,
      of: answered.filter((flow) => flow[party]).length,
    });
    return { learner: scoreOf('learner'), model: scoreOf('model') };
  }

  async next(): Promise<void> {
    const { plan, course, resources } = this;
    const { runtime, seed } = resources;
    const lesson = nextLesson(plan, course.progress, this.turns.length);
    this.isOver = !lesson;
    if (!lesson) return;
    await this.drawing.start(async ({ signal, report }) => {
      const { progress } = course;
      const practice = resources.practice.get(lesson.id) ?? '';
      const random = new Random(
        hash(`${seed} ${lesson.id} ${practiceOn(lesson, progress).length}`),
      );
      const wanted = { lesson, practice, progress, belief: plan.belief };
      const exercise = await drawExercise(runtime, random, wanted, { signal, onProgress: report });
      const flow = new ExerciseFlow(exercise, {
        lesson: lesson.id,
        course,
        practice: masteryOf(lesson, progress).mustType ? 'typed' : 'chosen',
      });
      this.turns = [...this.turns, { lesson, flow }];
      this.#askModel(flow, exercise);
    });
  }

  /** Settles once the model has answered every program so far. */
  modelDone(): Promise<void> {
    return this.#modelQueue;
  }

  close(): void {
    this.drawing.clear();
    for (const { flow } of this.turns) flow.close();
    this.resources.runtime.close();
    void this.#engine?.then((engine) => engine.close()).catch(() => {});
  }

  #askModel(flow: ExerciseFlow, exercise: Exercise): void {
    const earlier = this.#modelQueue;
    this.#modelQueue = flow.jobs.start(async ({ signal, report }) => {
      await earlier;
      signal.throwIfAborted();
      report({ phase: 'writing' });
      try {
        const engine = await (this.#engine ??= this.resources.openModel());
        const prediction = await predict(engine, exercise.real, { mode: 'trace', signal });
        if (!signal.aborted) flow.model = exercise.markTrace('model', prediction);
      } catch (error) {
        // The next program gets a new engine.
        void this.#engine?.then((engine) => engine.close()).catch(() => {});
        this.#engine = undefined;
        throw error;
      }
    });
  }
}

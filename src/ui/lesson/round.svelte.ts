import type { Exercise, Marked } from '../../course/exercise.ts';
import { rightPick, type Pick } from '../../course/review.ts';
import { isMisconception } from '../../diagnose/misconceptions.ts';
import type { Attributed } from '../../predict/predict.ts';
import type { CourseProgress } from '../course/course-progress.svelte.ts';
import { Jobs } from '../jobs.svelte.ts';
import { worksheetFor, type Worksheet } from '../learner/worksheet.svelte.ts';
import { askModel } from '../model/ask.ts';
import type { ModelSession } from '../model/model-session.svelte.ts';
import { Cursor } from '../trace/cursor.svelte.ts';

/** The learner's way through one exercise: predict, check the model, and see it run. */
export class Round {
  stage = $state<'predict' | 'review' | 'run'>('predict');
  learner = $state.raw<Marked>();
  model = $state.raw<Marked<Attributed>>();
  /** What the learner said of the model's trace, unless they skipped it. */
  pick = $state<Pick>();
  readonly sheet: Worksheet;
  readonly jobs = new Jobs();
  readonly cursor = new Cursor(() => this.exercise.real.trace);

  constructor(
    readonly exercise: Exercise,
    private readonly lesson: string,
    private readonly course: CourseProgress,
  ) {
    this.sheet = worksheetFor(exercise.source, exercise.task.stdin, exercise.task.question);
    this.model = exercise.model;
  }

  commit(learner: Marked): void {
    const { exercise, model, lesson } = this;
    this.learner = learner;
    this.stage = 'review';
    this.course.record({
      kind: 'prediction',
      lesson,
      file: exercise.task.file,
      right: learner.right,
      model: model?.answer ? model.right : null,
      shown: learner.beliefs.filter(isMisconception),
      traps: exercise.traps.filter(isMisconception),
    });
    if (!model) this.review(undefined);
  }

  review(pick: Pick | undefined): void {
    const { exercise, model, lesson, learner } = this;
    this.pick = pick;
    this.stage = 'run';
    const [first] = [learner, model].flatMap((each) => each?.opinion.comparison.divergences ?? []);
    this.cursor.seek(first?.step ?? this.cursor.last);
    if (pick === undefined || !model) return;
    const right = pick === rightPick(model.opinion);
    this.course.record({ kind: 'review', lesson, file: exercise.task.file, right });
  }

  /** Replaces the recording with a new reply, unless that is stopped or fails. */
  askLive(session: ModelSession): Promise<void> {
    const { exercise, model, pick } = this;
    return this.jobs.start(async (job) => {
      let isWhole = false;
      try {
        await askModel(
          session,
          exercise.real,
          { mode: 'trace', stdin: exercise.task.stdin },
          job,
          (prediction) => {
            this.model = exercise.markTrace('model', prediction);
            this.pick = undefined;
          },
        );
        isWhole = !job.signal.aborted;
      } finally {
        if (!isWhole) [this.model, this.pick] = [model, pick];
      }
    });
  }

  close(): void {
    this.jobs.clear();
    this.cursor.seek(undefined);
  }
}

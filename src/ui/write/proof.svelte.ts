import type { Compiled } from '../../course/compile.ts';
import { withReply } from '../../course/compose.ts';
import type { Exercise } from '../../course/exercise.ts';
import { programMark } from '../../course/lesson.ts';
import { tasksIn } from '../../course/parse.ts';
import type { ModelPrediction } from '../../predict/predict.ts';
import { browserBatchRunner } from '../../python/browser.ts';
import { compilerWith } from '../handout/compiler.ts';
import { Jobs } from '../jobs.svelte.ts';
import { askModel } from '../model/ask.ts';
import type { ModelSession } from '../model/model-session.svelte.ts';
import { manuscript } from './manuscript.svelte.ts';

/** The lesson as it would be handed out, kept up with its text. */
export class Proof {
  readonly compiling = new Jobs();
  readonly asking = new Jobs();
  /** The last result, with the text that it is of. */
  latest = $state.raw<Compiled & { readonly text: string }>();
  /** The last that had a lesson in it, so that the preview doesn't vanish in mid-sentence. */
  shown = $state.raw<Compiled>();
  /** The program that a model is tracing. */
  askedAbout = $state<string>();

  readonly #runner = browserBatchRunner();
  readonly #compiler = compilerWith(this.#runner);

  update(text: string): Promise<void> {
    return this.compiling.start(async ({ signal, report, isCurrent }) => {
      const compiled = await this.#compiler.compile(text, { signal, onProgress: report });
      if (!isCurrent()) return;
      this.latest = { ...compiled, text };
      if (compiled.lesson) this.shown = compiled;
    });
  }

  /** Writes a model's whole reply into the lesson, under the program. */
  ask(session: ModelSession, { real, task, source }: Exercise): Promise<void> {
    this.askedAbout = task.file;
    return this.asking.start(async (job) => {
      let reply: ModelPrediction | undefined;
      await askModel(session, real, { mode: 'trace', stdin: task.stdin }, job, (p) => (reply = p));
      if (!reply || job.signal.aborted) return;
      const text = manuscript.text ?? '';
      const mark = programMark(source, task.stdin);
      const now = tasksIn(text).find(
        ({ file, program, stdin }) =>
          file === task.file && programMark(program?.text ?? '', stdin) === mark,
      );
      if (!now) throw new Error('The lesson changed while the model was writing. Ask it again.');
      manuscript.edit(withReply(text, now, reply));
    });
  }

  close(): void {
    this.compiling.clear();
    this.asking.clear();
    this.#runner.close();
  }
}

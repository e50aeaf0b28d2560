import type { Finding } from '../../experiment/answer.ts';
import type { Subject } from '../../experiment/subject.ts';
import { untilAborted } from '../../model/abort.ts';
import { browserBatchRunner } from '../../python/browser.ts';
import { contradictionsIn } from '../../studies/runtime/contradictions.ts';
import { everyProbe } from '../../studies/runtime/probes.ts';
import { parseQuestion, runtimeStudy } from '../../studies/runtime/study.ts';
import { Jobs } from '../jobs.svelte.ts';
import type { ModelSession } from '../model/model-session.svelte.ts';
import type { Projected } from './result.ts';

const MOST_LINES = 8;

/** The lab's questions about runtime behaviour, put to a model about one program. */
export class Quiz {
  readonly jobs = new Jobs();
  questions = $state.raw<readonly string[]>([]);
  model = $state('');
  #answers = $state.raw<readonly (readonly [string, Finding])[]>([]);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is made anew, and never changed.
  readonly findings = $derived(new Map(this.#answers));
  readonly contradictions = $derived.by(() => contradictionsIn(this.findings, this.#subject));
  readonly #subject: Subject;

  constructor({ program: { source }, stdin, projection: real }: Projected) {
    const probes = everyProbe(real.outline).slice(0, MOST_LINES);
    this.#subject = { item: { id: 'program', code: source, stdin, probes }, source, real };
  }

  get lines() {
    return this.questions
      .map(parseQuestion)
      .flatMap((each) => (each?.task === 'coverage' ? each.probe : []));
  }

  ask(session: ModelSession): Promise<void> {
    return this.jobs.start(async ({ signal, report }) => {
      this.questions = runtimeStudy.questions(this.#subject, () => {});
      this.#answers = [];
      report({ phase: 'awaiting-model' });
      const engine = await untilAborted(session.request(), signal);
      if (!engine) return;
      this.model = engine.info.model;
      report({ phase: 'writing' });
      // These questions execute nothing, so this Python is never started.
      const asking = {
        engine,
        python: browserBatchRunner(),
        condition: 'direct',
        temperature: 0,
        seed: 0,
        signal,
      };
      for (const question of this.questions) {
        const finding = await runtimeStudy
          .ask(this.#subject, question, asking)
          .catch((error: unknown) => {
            session.report(error);
            throw error;
          });
        if (signal.aborted) return;
        this.#answers = [...this.#answers, [question, finding]];
      }
    });
  }
}

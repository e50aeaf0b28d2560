import type { Projection } from '../projection/project.ts';
import type { Unjudged } from './comparison.ts';

/** Which steps of a run a prediction can fairly be held to. */
export class Knowledge {
  /** Where Python's own run, or our view of it, stops short. */
  readonly end: Unjudged | undefined;
  readonly #fork: Unjudged | undefined;
  readonly #doubts = new Map<number, Unjudged>();

  constructor({ rows, isWhole, unknown }: Projection) {
    // The last row was interrupted, so its effects aren't known either.
    this.end = isWhole ? undefined : { step: rows.at(-1)?.at ?? 0, cause: 'unfinished' };
    this.#fork = unknown.fork;
    for (const [visit, cause] of unknown.visits) {
      for (const { index } of visit.rows.flatMap((row) => row.steps)) {
        this.#doubts.set(index, { step: index, cause });
      }
    }
  }

  /** Undefined when the step can be judged. */
  doubtAt(step: number): Unjudged | undefined {
    const passed = [this.#fork, this.end].find((limit) => limit && step >= limit.step);
    return this.#doubts.get(step) ?? passed;
  }
}

import type { Comparison, Divergence, Match } from '../trace/compare/comparison.ts';
import { decidesPath, statementAt, type Statement } from '../trace/outline.ts';
import { CONDITION } from '../trace/prediction.ts';
import { effectsOf } from '../trace/projection/effects.ts';
import type { Projection } from '../trace/projection/project.ts';
import type { Row, Visit } from '../trace/projection/row.ts';
import { namesOnWrongTurn, variableAt, variableIn } from './upset.ts';

/**
 * For each divergence that follows from an earlier one, its step and the step of the mistake that
 * began it. Step by step there are none, since the predictor is told the truth as it goes.
 */
export function findFollowOns(comparison: Comparison, real: Projection): Map<number, number> {
  const { mode, divergences } = comparison;
  const spread = new Spread(divergences, real);
  if (mode === 'trace' && divergences.length > 1)
    for (const match of comparison.matches) spread.take(match);
  return spread.origins;
}

/** Carries each mistake forward, through the variables, calls and conditions that it spoils. */
class Spread {
  readonly origins = new Map<number, number>();
  readonly #at: Map<number, Divergence>;
  readonly #turns: Divergence[];
  /** For each spoilt variable, the mistake that spoilt it. */
  readonly #spoilt = new Map<string, number>();
  /** Their bare names, which spare most rows a look at memory. */
  readonly #names = new Set<string>();
  /** Visits that work with a spoilt value. */
  readonly #visits = new Map<Visit, number>();
  #previous: Row | undefined;
  /** The mistake behind the wrong turn that is under way. */
  #astray: number | undefined;

  constructor(
    divergences: readonly Divergence[],
    private readonly real: Projection,
  ) {
    this.#at = new Map(divergences.map((each) => [each.step, each]));
    this.#turns = divergences.filter(({ differences }) =>
      differences.some((each) => 'predictedLine' in each),
    );
  }

  take(match: Match): void {
    if (match.status === 'skipped' || match.status === 'extra') return this.#stray(match);
    if (match.predicted.length > 0) this.#astray = undefined;
    if (match.row) this.#follow(match.row, match.status === 'agrees');
    if (match.row && match.predicted.length > 0) this.#previous = match.row;
  }

  #stray(match: Match): void {
    const at = (match.row ?? this.#previous)?.at ?? 0;
    const turn = this.#astray === undefined ? this.#turns.shift() : undefined;
    if (turn) {
      const line = match.row?.visit.statement.line ?? match.predicted[0]?.line ?? 0;
      const deciders = [turn.line, line].flatMap((each) => this.#headersAround(each));
      const before = this.#previous?.visit;
      const cause = earliest(
        before && decidesPath(before.statement) ? this.#visits.get(before) : undefined,
        ...deciders.map((header) => this.#causeOf(header.reads, at)),
      );
      if (cause !== undefined && cause !== turn.step) this.origins.set(turn.step, cause);
      this.#astray = cause ?? turn.step;
    }
    if (this.#astray === undefined) return;
    this.#spoil(namesOnWrongTurn(match), at, this.#astray);
  }

  #follow(row: Row, agrees: boolean): void {
    const { visit, at } = row;
    let cause = earliest(this.#visits.get(visit), this.#causeOf(visit.statement.reads, at));
    const wrong = row.steps.flatMap(({ index }) => this.#at.get(index) ?? []);
    if (cause !== undefined) this.#visits.set(visit, cause);

    // A right value, stated afresh, mends the variable.
    const { changes } = effectsOf(row);
    for (const { name } of agrees ? changes : []) {
      if (this.#names.has(name)) this.#spoilt.delete(variableAt(this.real.trace, at, name));
    }
    for (const { step, differences } of wrong) {
      for (const difference of differences) {
        if ('predictedLine' in difference) continue;
        const places = 'name' in difference ? variableIn(difference.name) : [];
        // What is changed in place builds on its old value. What is assigned doesn't.
        const kept = places.filter(
          (name) => !changes.some((c) => c.name === name && c.how === 'bound'),
        );
        cause = earliest(cause, this.#causeOf(kept, at));
        if (cause !== undefined && cause !== step) this.origins.set(step, cause);
        const origin = cause ?? step;
        // A wrong argument spoils the callee's parameter, and no variable of the caller's.
        const isArgument = 'callee' in difference;
        this.#spoil(places, isArgument ? (row.steps.at(-1)?.index ?? at) : at, origin);
        if ('name' in difference && difference.name === CONDITION) this.#visits.set(visit, origin);
        const leaves = difference.kind === 'return' || difference.kind === 'exception';
        if (visit.caller && (leaves || this.#isShared(row))) this.#visits.set(visit.caller, origin);
      }
    }
    // A spoilt result reaches the caller whether or not the prediction writes it down.
    if (cause !== undefined && visit.caller && visit.statement.leaves) {
      this.#visits.set(visit.caller, cause);
    }
    this.#passOn(row, cause);
  }

  /** A call that is made with a spoilt value spoils its parameters. */
  #passOn({ steps }: Row, cause: number | undefined): void {
    const call = steps.at(-1);
    if (cause === undefined || call?.event !== 'call') return;
    this.#spoil(
      call.changes.map(({ name }) => name),
      call.index,
      cause,
    );
  }

  #isShared(row: Row): boolean {
    return effectsOf(row).changes.some(({ how, scope }) => how !== 'bound' || scope === 'outer');
  }

  #causeOf(names: readonly string[], step: number): number | undefined {
    const suspects = names.filter((name) => this.#names.has(name));
    return earliest(
      ...suspects.map((name) => this.#spoilt.get(variableAt(this.real.trace, step, name))),
    );
  }

  #spoil(names: readonly string[], step: number, origin: number): void {
    for (const name of names) {
      this.#names.add(name);
      this.#spoilt.set(variableAt(this.real.trace, step, name), origin);
    }
  }

  /** The `if` or loop that a line is, and those that it sits under. */
  #headersAround(line: number): Statement[] {
    const { outline } = this.real;
    const own = statementAt(outline, line);
    return outline.statements.filter(
      (each) => decidesPath(each) && (each === own || (each.line < line && line <= each.bodyEnd)),
    );
  }
}

function earliest(...steps: (number | undefined)[]): number | undefined {
  const known = steps.filter((step) => step !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

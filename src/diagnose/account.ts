import { blame } from '../trace/compare/blame.ts';
import { compare } from '../trace/compare/compare.ts';
import { isMistake, type Comparison, type Match } from '../trace/compare/comparison.ts';
import { decidesPath } from '../trace/outline.ts';
import type { PredictedStep, Prediction } from '../trace/prediction.ts';
import { effectsOf } from '../trace/projection/effects.ts';
import type { Projection } from '../trace/projection/project.ts';
import type { Visit } from '../trace/projection/row.ts';
import type { Trace } from '../trace/trace.ts';
import { namesUpset, variableAt } from './upset.ts';

/** A program as it runs for someone who holds a wrong belief. */
export interface MistakenRun {
  readonly belief: string;
  readonly run: Projection;
}

/**
 * Whether a prediction departs from Python just as the mistaken run does. One wrong value may be
 * a slip that matches by chance, so the next step that reads that value must match as well.
 * `real` is the prediction's comparison with Python.
 */
export function accountsFor(
  { belief, run }: MistakenRun,
  prediction: Prediction,
  real: Comparison,
): boolean {
  const [first] = real.divergences;
  if (!first || run.trace.outcome.kind === 'syntax-error') return false;
  const culprit = blame(real);
  const said = prediction.steps ?? [];
  const steps = belief.startsWith('return-continues') ? withoutResults(said, culprit) : said;
  const theirs = compare(run, { ...prediction, steps: prediction.steps && steps });
  const last = steps[said.findIndex((step) => step === culprit?.predicted.at(-1))];
  if (!last) return theirs.verdict === 'agrees' || theirs.verdict === 'cut-off';

  const at = theirs.matches.findIndex(({ predicted }) => predicted.includes(last));
  const wrong = blame(theirs);
  if (theirs.matches[at]?.status !== 'agrees') return false;
  if (wrong && theirs.matches.indexOf(wrong) <= at) return false;

  const later = theirs.matches.slice(at + 1);
  const needsNext = first.kind === 'path' || first.kind === 'ran-on' || first.kind === 'return';
  if (needsNext && isWrong(nextStated(later))) return false;
  const confirming = nextReading(run.trace, later, namesUpset(real, first), theirs.matches[at]);
  return !confirming.some((match) => isWrong(match) || match.status === 'unreached');
}

/** Someone who runs on past a `return` may still write down what it returns. */
function withoutResults(steps: readonly PredictedStep[], culprit?: Match): PredictedStep[] {
  const disputed = culprit?.status === 'differs' ? culprit.predicted : [];
  return steps.map((step) =>
    step.event === 'return' && !disputed.includes(step) ? { ...step, value: undefined } : step,
  );
}

const isWrong = (match: Match | undefined): boolean =>
  isMistake(match) || match?.status === 'unread';

const nextStated = (matches: readonly Match[]): Match | undefined =>
  matches.find(({ status }) => status !== 'unmentioned');

/** The matches that show what the next statement to read one of the names makes of it. */
function nextReading(
  trace: Trace,
  later: readonly Match[],
  names: Set<string>,
  from?: Match,
): Match[] {
  const upset = new Set([...names].map((name) => variableAt(trace, from?.row?.at ?? 0, name)));
  const underway = new Set<Visit>();
  for (let visit = from?.row?.visit; visit; visit = visit.caller) underway.add(visit);

  for (const [index, { row }] of later.entries()) {
    if (!row || underway.has(row.visit) || row.role === 'optional') continue;
    const { statement, rows } = row.visit;
    const seen = (name: string) => (names.has(name) ? variableAt(trace, row.at, name) : '');
    if (statement.reads.some((name) => upset.has(seen(name)))) {
      const end = later.findIndex((match) => match.row === rows.at(-1)) + 1;
      const next = decidesPath(statement) ? nextStated(later.slice(end)) : undefined;
      return [...later.slice(index, end), ...(next ? [next] : [])];
    }
    for (const { name, how } of effectsOf(row).changes)
      if (how === 'bound') upset.delete(seen(name));
  }
  return [];
}

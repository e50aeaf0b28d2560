import { endingOf, modeOf, UNFINISHED, type Prediction } from '../prediction.ts';
import type { Projection } from '../projection/project.ts';
import type { Trace } from '../trace.ts';
import { alignByPath, type Pair } from './align.ts';
import type { Comparison, Difference, Divergence, Kind, Unjudged, Verdict } from './comparison.ts';
import { judgeEffects, type Findings } from './effects.ts';
import { Fit, isIdle, toGuess, type Guess } from './fit.ts';
import { Knowledge } from './knowledge.ts';
import { toMatches } from './matches.ts';
import { judgeOutcome, judgeStdout } from './output.ts';
import { findGaps, findMisses, type WrongTurns } from './path.ts';
import { Position } from './position.ts';

/** When a step is wrong in several ways, it is named for the first of these. */
const GRAVITY: readonly Kind[] = [
  'path',
  'ended-early',
  'ran-on',
  'exception',
  'value',
  'missed-change',
  'extra-change',
  'return',
  'output',
];

/** Finds where a prediction, a model's or a person's, departs from what Python did. */
export function compare(projection: Projection, prediction: Prediction): Comparison {
  const mode = modeOf(prediction);
  if (projection.trace.outcome.kind === 'syntax-error') {
    const unjudged = { step: 0, cause: 'syntax-error' } as const;
    return { mode, verdict: 'unjudged', divergences: [], matches: [], unjudged };
  }
  const pairs = pair(projection, prediction);
  const whole = endingOf(prediction) === 'complete';
  const findTurns = mode === 'steps' ? findMisses : findGaps;
  const turns = findTurns(pairs, whole, projection.trace.length);
  const { differences, unreadable } = judge(projection, prediction, pairs, turns);

  const knowledge = new Knowledge(projection);
  const end = Math.min(
    ...differences.flatMap(({ kind, step }) => (kind === 'ended-early' ? [step] : [])),
  );
  const known = differences.filter(
    ({ kind, step }) => !knowledge.doubtAt(step) && (kind !== 'ended-early' || step === end),
  );
  const divergences = group(known, projection.trace);
  const doubted = differences.map(({ step }) => knowledge.doubtAt(step));
  const doubts = [...doubted, knowledge.end].filter((doubt) => doubt !== undefined);
  const unjudged = doubts.sort((a, b) => a.step - b.step)[0];
  return {
    mode,
    verdict: verdictOf(prediction, divergences, unreadable, unjudged),
    divergences,
    matches: toMatches(pairs, turns, known, unreadable, knowledge),
    unjudged,
  };
}

function pair({ rows, outline }: Projection, prediction: Prediction): Pair[] {
  const mode = modeOf(prediction);
  if (mode === 'output') return [];
  const fit = new Fit(outline);
  const guesses = (prediction.steps ?? [])
    .map((step) => toGuess(step, outline))
    .filter((guess) => guess.step.turn !== undefined || !isIdle(guess, outline));
  if (mode === 'trace') return alignByPath(rows, guesses, fit, endingOf(prediction) === 'complete');
  const position = new Position(rows, fit);
  guesses.forEach((guess, index) => position.add(guess, restOfTurn(guesses, index)));
  return position.pairs;
}

/** The bookkeeping that came in one reply with a guess. */
function restOfTurn(guesses: readonly Guess[], index: number): Guess[] {
  if (guesses[index]?.step.turn === undefined) return [];
  let end = index + 1;
  while (guesses[end]?.bookkeeping && guesses[end]?.step.turn === undefined) end++;
  return guesses.slice(index + 1, end);
}

function judge(
  projection: Projection,
  prediction: Prediction,
  pairs: readonly Pair[],
  turns: WrongTurns,
): Findings {
  const { trace } = projection;
  const { stdout, steps = [] } = prediction;
  const { differences, unreadable } = judgeEffects(projection, prediction, pairs, turns);
  differences.push(...turns.differences);

  const onlyOutput = modeOf(prediction) === 'output';
  const whole = {
    real: !UNFINISHED.has(trace.outcome.kind),
    predicted: endingOf(prediction) === 'complete',
  };
  // Output may be stated all at once, in place of step by step.
  if (onlyOutput || (stdout !== undefined && !steps.some(({ output }) => output))) {
    differences.push(...judgeStdout(projection, stdout ?? '', whole));
  }
  // And an error at the end may be stated as the outcome, in place of a `raise` step.
  const fatal = fatalRaise(trace);
  const endsInRaise = steps.findLast(({ event }) => event !== 'back')?.event === 'raise';
  const raisesThere = pairs.some(
    ({ row, guesses }) =>
      (row?.steps.at(-1)?.index ?? -1) >= fatal &&
      guesses.some(({ step }) => step.event === 'raise'),
  );
  const declared = prediction.outcome?.kind === 'exception';
  const gotThere = onlyOutput || !turns.differences.some(({ kind }) => kind === 'ended-early');
  if (whole.predicted && gotThere && (declared || !(endsInRaise || raisesThere))) {
    differences.push(...judgeOutcome(trace, prediction, fatal));
  }
  return { differences, unreadable };
}

/** The step that raised the exception that ended the program; failing that, the last step. */
function fatalRaise(trace: Trace): number {
  const last = Math.max(trace.length - 1, 0);
  if (trace.outcome.kind !== 'exception') return last;
  let step = last;
  while (step > 0 && trace.eventAt(step) !== 'raise') step--;
  if (trace.length === 0 || trace.eventAt(step) !== 'raise') return last;
  for (let before = step - 1; before >= 0 && trace.eventAt(before) !== 'line'; before--) {
    if (trace.eventAt(before) === 'raise') step = before;
  }
  return step;
}

function group(differences: readonly Difference[], trace: Trace): Divergence[] {
  const sorted = differences.toSorted(
    (a, b) => a.step - b.step || GRAVITY.indexOf(a.kind) - GRAVITY.indexOf(b.kind),
  );
  const divergences: (Divergence & { differences: Difference[] })[] = [];
  for (const difference of sorted) {
    const { step, kind } = difference;
    const last = divergences.at(-1);
    if (last?.step !== step) {
      const predictedLine = 'predictedLine' in difference ? difference.predictedLine : null;
      const line = step < trace.length ? trace.lineAt(step) : (predictedLine ?? 1);
      divergences.push({ step, line, kind, differences: [difference] });
    } else if (!last.differences.some((known) => isRepeat(known, difference))) {
      last.differences.push(difference);
    }
  }
  return divergences;
}

const isRepeat = (a: Difference, b: Difference): boolean =>
  a.kind === b.kind &&
  (!('name' in a && 'name' in b) || (a.name === b.name && a.callee === b.callee));

function verdictOf(
  prediction: Prediction,
  divergences: readonly Divergence[],
  unreadable: readonly number[],
  unjudged: Unjudged | undefined,
): Verdict {
  if (divergences.length > 0) return 'diverges';
  if (unreadable.length > 0) return 'unreadable';
  const ending = prediction.steps?.find(({ unread }) => unread)?.unread ?? endingOf(prediction);
  // A prediction that stops where Python's own run was cut short has left nothing out.
  const keptUp = unjudged?.cause === 'unfinished' && prediction.ending === undefined;
  if (ending !== 'complete' && !keptUp) return ending;
  return unjudged ? 'unjudged' : 'agrees';
}

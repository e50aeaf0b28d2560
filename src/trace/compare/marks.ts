import { effectsOfGuess, type Effect } from '../describe.ts';
import { makesCall } from '../navigate.ts';
import { workingIn, type PredictedStep } from '../prediction.ts';
import { isOwn, type Row } from '../projection/row.ts';
import { callStatedBy, effectsOnRow } from './calls.ts';
import type { Comparison, Divergence, Match } from './comparison.ts';

/** What a prediction has to say at one real step. */
export interface Mark {
  readonly status: Exclude<Match['status'], 'extra'>;
  /** What it says happens there. */
  readonly effects: readonly Effect[];
  /** How it came to that, on the first step of a row. */
  readonly working?: string;
  readonly divergence?: Divergence;
  /** Step by step, the line that it named in place of this one. */
  readonly instead?: Extra;
}

/** A line that the prediction runs and Python doesn't. */
export interface Extra {
  readonly line: number;
  readonly effects: readonly Effect[];
  readonly working?: string;
}

/** A comparison laid out along the real steps, as a table or a plot shows it. */
export interface Marks {
  readonly at: ReadonlyMap<number, Mark>;
  /** By the real step that they come before. */
  readonly extras: ReadonlyMap<number, readonly Extra[]>;
}

export function marksOf({ matches, divergences, mode }: Comparison): Marks {
  const at = new Map<number, Mark>();
  const extras = new Map<number, Extra[]>();
  const divergenceAt = new Map(divergences.map((each) => [each.step, each]));
  let next = 0;
  let lastRow: number | undefined;

  for (const match of matches) {
    const { row, predicted, status } = match;
    for (const { index } of status === 'unreached' ? [] : (row?.steps ?? [])) {
      at.set(index, markAt(match, index, divergenceAt.get(index)));
    }
    if (row) {
      next = Math.max(next, (row.steps.at(-1)?.index ?? -1) + 1);
      lastRow = predicted.length === 0 ? row.at : undefined;
      continue;
    }
    const asked = mode === 'steps' && lastRow !== undefined ? at.get(lastRow) : undefined;
    if (asked && lastRow !== undefined) {
      at.set(
        lastRow,
        status === 'unread' ? { ...asked, status } : { ...asked, instead: toExtra(predicted) },
      );
    } else if (status === 'extra') {
      const before = extras.get(next) ?? [];
      extras.set(next, before);
      if (predicted[0]?.event === 'line') before.push(toExtra(predicted));
      else {
        // A `return` or the like belongs with the line before it.
        const { line, effects, working } = before.pop() ?? toExtra([]);
        before.push({
          line: line || toExtra(predicted).line,
          effects: [...effects, ...toExtra(predicted).effects],
          working,
        });
      }
    }
  }
  for (const divergence of divergences) {
    const { step } = divergence;
    const known = at.get(step);
    if (known && known.status !== 'skipped' && divergence.kind !== 'path') {
      at.set(step, { ...known, status: 'differs', divergence });
    }
  }
  return { at, extras };
}

function markAt({ row, predicted, status }: Match, index: number, divergence?: Divergence): Mark {
  const step = row?.steps[index - row.at];
  const isMain = (event: string) => event === 'line' || event === 'back';
  const said = predicted.filter((each) => {
    if (!row || !step) return false;
    if (each.event === 'call') return stepShowing(row, each) === index;
    return each.event === step.event || (isMain(each.event) && isMain(step.event));
  });
  const effects = said.flatMap((each) => effectsOnRow(row, each));
  const working = index === row?.at ? workingIn(predicted) : undefined;
  if (status !== 'agrees' && status !== 'differs') {
    return { status: status === 'extra' ? 'skipped' : status, effects, working, divergence };
  }
  const stated = row && step && said.some(({ event }) => event === 'call' || isOwn(row, step));
  return { status: stated ? 'agrees' : 'unmentioned', effects, working, divergence };
}

/** A stated call is shown on the step that makes it, or on its own if the row has none before. */
function stepShowing(row: Row, said: PredictedStep): number {
  const call = callStatedBy({ row, said });
  if (!call || !row.steps.includes(call)) return row.at;
  const before = row.steps[call.index - row.at - 1];
  return before && makesCall(before, call) ? before.index : call.index;
}

const toExtra = (steps: readonly PredictedStep[]): Extra => ({
  line: steps[0]?.line ?? 0,
  effects: steps.flatMap(effectsOfGuess),
  working: workingIn(steps),
});

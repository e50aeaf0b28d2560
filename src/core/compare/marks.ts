import { getOrInsert } from '../collections/lookup.ts';
import { asShown, isOwnStep, type NumberedStep, type Row, type Run } from '../run/index.ts';
import {
  effectsOfPredicted,
  makesCall,
  trimLineEnds,
  workingIn,
  type Effect,
  type PredictedStep,
  type Prediction,
} from '../trace/index.ts';
import { callStatedBy, effectsOnRow } from './calls.ts';
import type { Comparison, Difference, Divergence, Match } from './comparison.ts';
import { claimsOn } from './effects/claims.ts';
import { matchStdout } from './stdout.ts';
import { UnjudgedSteps } from './unjudged.ts';

/** What a model adds to a row, on the row's first step. Neither is judged. */
interface Remarks {
  /** How it came to the row's effects. */
  readonly working?: string;
  readonly probability?: number;
}

/** What a prediction has to say at one real step. */
export interface Mark extends Remarks {
  readonly status: Exclude<Match['status'], 'extra'>;
  /** What it says happens there. */
  readonly effects: readonly Effect[];
  readonly divergence?: Divergence;
  /** Step by step, the line that it named in place of this one. */
  readonly instead?: ExtraLine;
}

/** A line that the prediction runs and Python doesn't. */
export interface ExtraLine extends Remarks {
  readonly line: number;
  readonly effects: readonly Effect[];
}

/** A comparison laid out along the real steps, as a table or a plot shows it. */
export interface Marks {
  readonly at: ReadonlyMap<number, Mark>;
  /** By the real step that they come before. */
  readonly extras: ReadonlyMap<number, readonly ExtraLine[]>;
}

export function marksOf({ matches, divergences, mode }: Comparison): Marks {
  const at = new Map<number, Mark>();
  const extras = new Map<number, ReturnType<typeof toExtra>[]>();
  const divergenceAt = new Map(divergences.map((each) => [each.step, each]));
  let next = 0;
  let lastRow: number | undefined;

  for (const match of matches) {
    const { row, predicted, status } = match;
    if (row) {
      const saidAt = stepsSaid(row, predicted);
      const remarked = stepWithRemarks(row);
      for (const step of status === 'unreached' ? [] : row.steps) {
        const mark = markAt({ ...match, row }, step, saidAt(step));
        const remarks = step.index === remarked && remarksIn(predicted);
        at.set(step.index, { ...mark, ...remarks, divergence: divergenceAt.get(step.index) });
      }
      next = Math.max(next, (row.steps.at(-1)?.index ?? -1) + 1);
      lastRow = predicted.length === 0 ? row.at : undefined;
      continue;
    }
    const asked = mode === 'steps' && lastRow !== undefined ? at.get(lastRow) : undefined;
    if (asked && lastRow !== undefined) {
      const said = status === 'unread' ? { status } : { instead: toExtra(predicted) };
      at.set(lastRow, { ...asked, ...said });
    } else if (status === 'extra') {
      const before = getOrInsert(extras, next, () => []);
      const [last, extra] = [before.at(-1), toExtra(predicted)];
      // A `return` or the like belongs with the line before it.
      if (last && predicted[0]?.event !== 'line') last.effects.push(...extra.effects);
      else before.push(extra);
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

/** What is shown at each of a row's steps. A line that is written once is shown at every pass. */
function stepsSaid(
  row: Row,
  predicted: readonly PredictedStep[],
): (step: NumberedStep) => PredictedStep[] {
  const sortOf = ({ event }: PredictedStep | NumberedStep) => (event === 'back' ? 'line' : event);
  const shown = new Map<string | number, PredictedStep[]>();
  const add = (key: string | number, said: PredictedStep) =>
    getOrInsert(shown, key, () => []).push(said);
  for (const { said, step } of claimsOn(row, predicted)) {
    if (said.event !== 'call') add(sortOf(said), said);
    add(said.event === 'call' ? stepShowing(row, said) : step, said);
  }
  return (step) => {
    const [alike = [], here = []] = [shown.get(sortOf(step)), shown.get(step.index)];
    return alike.length > 1 ? here : [...alike, ...here.filter(({ event }) => event === 'call')];
  };
}

function markAt(
  { row, status }: Required<Match>,
  step: NumberedStep,
  said: readonly PredictedStep[],
): Mark {
  const effects = said.flatMap((each) => effectsOnRow(row, each));
  if (status !== 'agrees' && status !== 'differs') {
    return { status: status === 'extra' ? 'skipped' : status, effects };
  }
  const stated = said.some(({ event }) => event === 'call' || isOwnStep(row, step));
  return { status: stated ? 'agrees' : 'unmentioned', effects };
}

/** A statement of several lines takes effect when Python comes back to its first. */
function stepWithRemarks(row: Row): number {
  const { line, lastLine } = row.visit.statement;
  const isFirstLine = (step: NumberedStep) => step.event === 'line' && step.line === line;
  return (lastLine > line ? row.steps.findLast(isFirstLine)?.index : undefined) ?? row.at;
}

/** A stated call is shown on the step that makes it, or on its own if the row has none before. */
function stepShowing(row: Row, said: PredictedStep): number {
  const call = callStatedBy(row, said);
  if (!call || row.steps[call.index - row.at] !== call) return row.at;
  const before = row.steps[call.index - row.at - 1];
  return before && makesCall(before, call) ? before.index : call.index;
}

const toExtra = (steps: readonly PredictedStep[]) => ({
  line: steps[0]?.line ?? 0,
  effects: steps.flatMap(effectsOfPredicted),
  ...remarksIn(steps),
});

const remarksIn = (steps: readonly PredictedStep[]): Remarks => ({
  working: workingIn(steps),
  probability: steps[0]?.probability,
});

/** The marks for a prediction of the output only. Each step that prints gets its share of it. */
export function outputMarks(
  run: Run,
  { stdout = '', shown }: Prediction,
  { divergences, verdict }: Comparison,
): Marks {
  const found = divergences.flatMap(({ differences }) => differences);
  const misprint = found.find(({ kind }) => kind === 'output');
  const { trace, rows } = run;
  const said = { text: stdout, whole: { real: true, predicted: true } };
  const { form } = matchStdout(trace, said, new UnjudgedSteps(asShown(run, shown), 'output'));
  const printing = rows
    .flatMap(({ steps }) => steps)
    .map(({ index }) => ({ index, output: trace.consoleAt(index).map(form.write).join('') }))
    .filter(({ output }) => output);
  const lines = trimLineEnds(stdout).split('\n');
  const at = new Map<number, Mark>();

  function markWrong(difference: Difference): void {
    const { step, kind } = difference;
    if (step >= trace.length) return;
    const differences = [...(at.get(step)?.divergence?.differences ?? []), difference];
    const divergence = { step, line: trace.lineAt(step), kind, differences };
    at.set(step, { status: 'differs', effects: [], divergence });
  }

  const noMistake: Mark = { status: verdict === 'unjudged' ? 'unjudged' : 'agrees', effects: [] };
  let [line, claimed] = ['', 0];
  for (const step of printing) {
    const isLast = step === printing.at(-1);
    line += step.output;
    // A line that is printed in pieces is judged at the step that ends it.
    if (!step.output.endsWith('\n') && !isLast) continue;
    const share = lines.slice(
      claimed,
      (claimed += isLast ? Infinity : line.split('\n').length - 1),
    );
    const [real, predicted] = [trimLineEnds(form.show(line)), trimLineEnds(share.join('\n'))];
    line = '';
    if (!misprint || step.index < misprint.step || predicted === real)
      at.set(step.index, noMistake);
    else markWrong({ kind: 'output', step: step.index, real, predicted: predicted || null });
  }
  if (misprint && misprint.step > (printing.at(-1)?.index ?? -1)) markWrong(misprint);

  const ending = found.find(({ kind }) => kind === 'exception');
  if (ending) markWrong(ending);
  else if (trace.outcome.kind === 'exception' && trace.length > 0)
    at.set(trace.length - 1, noMistake);
  return { at, extras: new Map() };
}

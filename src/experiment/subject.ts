// An item that has been run. What Python does is the truth, whatever the data set says.
import type { Parser } from 'web-tree-sitter';
import type { Item } from '../datasets/data-set.ts';
import { whyNotPredictable } from '../predict/predict.ts';
import { asScript, resultOf } from '../programs/script.ts';
import type { Runner, RunOptions } from '../python/runner.ts';
import type { Verifier } from '../symbolic/verifier.ts';
import { outline } from '../syntax/outline.ts';
import { sameOutput, tidy } from '../trace/compare/output.ts';
import { describeOutcome } from '../trace/describe.ts';
import { pythonEquals } from '../trace/literal/equal.ts';
import { parseLiteral } from '../trace/literal/parse.ts';
import { showsAll } from '../trace/literal/same.ts';
import { UNFINISHED } from '../trace/prediction.ts';
import { project, type Projection } from '../trace/projection/project.ts';
import type { Trace } from '../trace/trace.ts';
import { Unsuitable, type Study } from './study.ts';

export interface Subject {
  readonly item: Item;
  /** The item as a whole program, in which its call is assigned to `resultName`. */
  readonly source: string;
  readonly resultName?: string;
  readonly real: Projection;
}

/** What an experiment needs of its surroundings. Use a batch runner. */
export interface Bench {
  readonly python: Runner;
  readonly parser: Parser;
  readonly verifier: Verifier;
}

export function closeBench({ python, verifier }: Bench): void {
  python.close();
  verifier.close();
}

export function subjectFrom(item: Item, trace: Trace, { parser }: Pick<Bench, 'parser'>): Subject {
  const script = asScript(item);
  return { item, ...script, real: project(trace, outline(parser, script.source)) };
}

/** Runs an item, however it may end. */
export async function subjectOf(item: Item, bench: Bench, options?: RunOptions): Promise<Subject> {
  const { source } = asScript(item);
  const trace = await bench.python.run({ source, stdin: item.stdin }, options);
  options?.signal?.throwIfAborted();
  return subjectFrom(item, trace, bench);
}

/** Runs an item. Throws unless it has something to predict, and comes to an end. */
export async function examine(item: Item, bench: Bench, options?: RunOptions): Promise<Subject> {
  const subject = await subjectOf(item, bench, options);
  const { trace } = subject.real;
  const obstacle = whyNotPredictable(subject.real);
  if (obstacle) throw new Unsuitable(obstacle);
  if (UNFINISHED.has(trace.outcome.kind)) throw new Unsuitable(describeOutcome(trace));
  return subject;
}

export const examinerFor = (study: Study) => (study.takesBroken ? subjectOf : examine);

const unknowable = () =>
  new Unsuitable('It depends on chance, the clock, an address or the order of a set.');

/** Throws unless every step could be worked out from the program's text. */
export function checkKnowable({ real }: Subject): void {
  if (real.unknown.visits.size > 0) throw unknowable();
  if (real.covered < real.trace.length) throw new Unsuitable('Its trace is too long to follow.');
}

/** The call's value as Python writes it, or what a script prints. Throws if that can't be asked. */
export function outputOf({ item, real, resultName }: Subject): string {
  const { trace } = real;
  const { output: given } = item;
  if (given === undefined && real.unknown.visits.size > 0) throw unknowable();
  if (!resultName) {
    if (given !== undefined && !sameOutput(trace.stdout, given))
      throw mismatch(given, trace.stdout);
    if (trace.stdout.trim() || trace.outcome.kind === 'exception') return tidy(trace.stdout);
    throw new Unsuitable('It prints nothing.');
  }
  const text = resultOf(trace, resultName);
  if (!text) throw new Unsuitable(describeOutcome(trace));
  const [stated, value] = [parseLiteral(given ?? ''), parseLiteral(text)];
  // A trace shortens a very long value, and then only the data set has it whole.
  if (given && stated && text.includes('…')) return given;
  if (!value || !showsAll(text)) throw new Unsuitable('Its value can’t be written as a literal.');
  if (given !== undefined && !(stated && pythonEquals(value, stated))) throw mismatch(given, text);
  return text;
}

const mismatch = (given: string, real: string) =>
  new Unsuitable(
    `Its output is given as ${given.slice(0, 60)}, but is ${real.trim().slice(0, 60)}.`,
  );

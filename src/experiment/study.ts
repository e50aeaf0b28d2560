// What a study must say for itself. Sampling, resuming, statistics and the pages are shared.
import type { Engine } from '../model/engine.ts';
import type { Runner } from '../python/runner.ts';
import type { Answer, Finding, Tally } from './answer.ts';
import type { Subject } from './subject.ts';

/** A program that a study can't ask about. The message says why. */
export class Unsuitable extends Error {}

export interface Asking {
  /** What is said to it and by it is recorded with the answer. */
  readonly engine: Engine;
  readonly python: Runner;
  readonly condition: string;
  readonly temperature: number;
  readonly seed: number;
  readonly signal: AbortSignal;
}

/** One figure of a report: a sum of the answers' tallies of this id, over the sum of their counts. */
export interface Measure {
  readonly id: string;
  readonly title: string;
  /** What is counted, in the plural. */
  readonly of: string;
  /** The heading of a breakdown that it is part of. */
  readonly group?: string;
  /** A mean is a number of steps or the like. Any other is a share. */
  readonly isMean?: boolean;
  /** For one that needs several answers at once. It gets all those about one item. */
  readonly tally?: (
    answers: readonly Pick<Answer, 'question' | 'repeat' | 'score'>[],
  ) => Tally | undefined;
  /** Its items are the answers that count towards it, and not those that fall short. */
  readonly countsFaults?: boolean;
}

/** What one program costs a model, roughly. The fixed part of a prompt is left out. */
export interface Cost {
  readonly requests: number;
  readonly promptTokens: number;
  readonly replyTokens: number;
}

export interface Study {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** The first is the default. */
  readonly conditions: Readonly<Record<string, string>>;
  /** What the trivial answerer does, whose score stands beside each figure. */
  readonly baseline: string;
  readonly measures: readonly Measure[];
  /** Whether scoring executes text that a model wrote. */
  readonly runsModelCode?: boolean;
  /** `characters` is the length of a program. */
  cost(condition: string, characters: number): Cost;
  /** Their ids. Throws `Unsuitable`, or tells `omit` of any that it has to leave out. */
  questions(subject: Subject, omit: (reason: string) => void): string[];
  /** If its questions start with different prompts, a name for each, so that like can follow like. */
  promptOf?(question: string): string;
  ask(subject: Subject, question: string, asking: Asking): Promise<Finding>;
}

/** One question that is right or wrong. */
export const mark = (isRight: boolean): Tally => [Number(isRight), 1];

// The interface that a study implements. Sampling, resuming, statistics and the pages are shared.
import type { Engine } from '../core/model/index.ts';
import type { Runtime } from '../core/run/index.ts';
import type { AnswerRecord, ScoredAnswer, Tally } from './answer.ts';
import type { BundledName } from './datasets/data-set.ts';
import type { GeneratorSettings } from './datasets/generate.ts';
import type { ItemRun } from './item-run.ts';
import type { Plot } from './plot.ts';

/** A `Question` is whatever the study needs in order to ask one. */
export interface Study<Question = unknown> {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** The title of each condition, by its id. The first is the default. */
  readonly conditions: Readonly<Record<string, string>>;
  /** The conditions that the built-in model supports. Without any, a general model is needed. */
  readonly builtinConditions?: readonly string[];
  /** How to read a comparison of its conditions, if their titles don't say enough. */
  readonly aboutConditions?: string;
  readonly presets?: readonly Preset[];
  /** In words, how the baseline answers. Its score is shown beside each figure. */
  readonly baseline: string;
  readonly measures: readonly Measure[];
  /** Whether scoring executes text that a model wrote. */
  readonly runsModelCode?: boolean;
  /** Whether it accepts programs that don't compile, or never end. */
  readonly allowsBrokenPrograms?: boolean;
  /** Whether it needs only a call's value, so that the run may be too long to trace. */
  readonly needsOnlyValue?: boolean;
  /** The bundled data set to start from, for a study that needs programs of a special kind. */
  readonly data?: BundledName;
  readonly settings?: Readonly<Record<string, Setting>>;
  /** `series` has the answers so far of each model under each condition. */
  plots?(series: readonly (readonly AnswerRecord[])[], settings: Settings): Plot[];
  /** `characters` is the length of a program. */
  cost(condition: string, characters: number, settings: Settings): Cost;
  /** The questions about one program. Throws `UnsuitableProgram` if there are none. */
  questions(run: ItemRun, context: PlanContext): Question[] | Promise<Question[]>;
  /** A question's id in the results. A question that is a string is its own id. */
  idOf?(question: Question): string;
  /** Names a question's prompt. Questions that share one are asked together, to reuse the cache. */
  promptOf?(question: Question): string;
  ask(run: ItemRun, question: Question, context: AskContext & StudyContext): Promise<ScoredAnswer>;
}

/** Thrown for a program that a study can't ask about. The message says why. */
export class UnsuitableProgram extends Error {}

export interface AskContext {
  /** Its requests and replies are recorded with the answer. */
  readonly engine: Engine;
  readonly condition: string;
  readonly temperature: number;
  readonly seed: number;
  readonly signal: AbortSignal;
}

export interface StudyContext {
  readonly runtime: Runtime;
  readonly settings: Settings;
}

export interface PlanContext extends StudyContext {
  /** The experiment's seed. */
  readonly seed: number;
  readonly signal?: AbortSignal;
  /** Records why a question has been left out. */
  omit(reason: string): void;
}

/** A whole-number option of a study, which an experiment may set. */
interface Setting {
  readonly label: string;
  readonly least: number;
  readonly most: number;
  /** The default. A setting that has none may be left unset. */
  readonly usual?: number;
}

type Settings = Readonly<Record<string, number | undefined>>;

/** An experiment that the lab offers ready-made. It should finish in minutes, even on a CPU. */
interface Preset {
  readonly name: string;
  readonly about: string;
  readonly data: BundledName | 'cruxeval' | { readonly generate: GeneratorSettings };
  readonly conditions: readonly string[];
  readonly settings?: Readonly<Record<string, number>>;
  readonly sampleSize?: number;
}

/** One figure of a report. By default it is the total of the answers' tallies that have its id. */
export interface Measure {
  readonly id: string;
  readonly title: string;
  /** What is counted, in the plural. */
  readonly of: string;
  /** The heading of the breakdown that it is part of. */
  readonly group?: string;
  /** Whether it is an average, such as a number of steps. Any other measure is a percentage. */
  readonly isMean?: boolean;
  /** Works out the tally from all the answers about one item, for a measure such as pass@5. */
  readonly tally?: (
    answers: readonly Pick<AnswerRecord, 'question' | 'repeat' | 'score'>[],
  ) => Tally | undefined;
  /** The ids of two other measures, if this one is the second minus the first. */
  readonly between?: readonly [string, string];
  /** Whether its count is written as "3 of 20" and not as "20". */
  readonly showsHits?: boolean;
  /** Whether it counts mistakes, so that the answers that add to it are the ones to look at. */
  readonly countsFaults?: boolean;
}

/** Roughly what one program costs a model, leaving out the fixed part of the prompt. */
export interface Cost {
  readonly requests: number;
  readonly promptTokens: number;
  readonly replyTokens: number;
}

export const questionId = (study: Study, question: unknown): string =>
  study.idOf?.(question) ?? String(question);

/** The tally of one question that is right or wrong. */
export const mark = (isRight: boolean): Tally => [Number(isRight), 1];

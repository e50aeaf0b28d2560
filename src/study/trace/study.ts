import type { Parser } from 'web-tree-sitter';
import { compare, plainText, sameOutput, summarize } from '../../core/compare/index.ts';
import { isBuiltin } from '../../core/model/index.ts';
import { annotated, entriesOf, predict } from '../../core/predict/index.ts';
import { count } from '../../core/text/format.ts';
import { predictionSchema, type Prediction } from '../../core/trace/index.ts';
import { sameValue } from '../../core/values/index.ts';
import { STATUS_OF_VERDICT, type AnswerScore } from '../answer.ts';
import { CONSTRUCTS } from '../datasets/generate.ts';
import type { ItemRun } from '../item-run.ts';
import { isBaselineRight } from '../output/study.ts';
import {
  mark,
  UnsuitableProgram,
  type AskContext,
  type Study,
  type StudyContext,
} from '../study.ts';
import { checkKnowable, expectedOutput } from '../suitability.ts';
import { baselineTrace, rowCount, scoreTrace, TRACE_MEASURES } from './score.ts';

/** More rows would not fit a small model's context. */
const MAX_ROWS = 150;
const MAX_TOKENS = 3000;

/** It is also a new user's first experiment, so the built-in model must finish it in a minute or so. */
export const CORRECTION_PRESET = {
  name: 'Does being corrected help?',
  about: '10 fresh programs, traced two ways',
  data: { generate: { count: 10, steps: 7, constructs: [...CONSTRUCTS] } },
  conditions: ['free', 'steps'],
};

export const traceStudy = {
  id: 'trace',
  title: 'Trace prediction',
  about: 'Which line runs, and what changes, at every step?',
  conditions: { free: 'Whole trace', steps: 'Step by step' },
  builtinConditions: ['free', 'steps'],
  aboutConditions:
    'Step by step, the model is corrected after each row. That can’t prevent its first mistake, so ' +
    'any help shows in “Steps right”, and not in “Exact traces”. A difference is clear only if its ' +
    'interval leaves out zero.',
  presets: [CORRECTION_PRESET],
  baseline: 'the next line down always runs, and nothing changes',
  measures: TRACE_MEASURES,

  cost(condition, characters) {
    const rows = characters / 16;
    const corrections = condition === 'steps' ? 28 * rows : 0;
    const requests = condition === 'steps' ? rows : 1;
    return { requests, promptTokens: 20 + characters / 2 + corrections, replyTokens: 24 * rows };
  },

  questions(run) {
    checkKnowable(run);
    if (rowCount(run) <= MAX_ROWS) return ['trace'];
    throw new UnsuitableProgram(`Its trace is over the limit of ${MAX_ROWS} rows.`);
  },

  async ask(run, _, context: AskContext & Pick<StudyContext, 'runtime'>) {
    const { engine, condition, runtime, temperature, seed, signal } = context;
    const { source, stdin } = run.program;
    const mode = condition === 'steps' ? 'steps' : 'trace';
    const maxTokens = isBuiltin(engine.info) ? undefined : maxTraceTokens(run);
    const prediction = await predict(engine, run, {
      mode,
      temperature,
      seed,
      signal,
      maxTokens,
      runtime,
    });
    const comparison = compare(run, prediction);
    const { headline, details } = summarize(comparison, 'It', run.trace.length);
    // Step by step, the model is corrected as it goes, so a right output there is not luck.
    const isWrongUnaided = mode === 'trace' && comparison.verdict === 'diverges';
    const lucky = isWrongUnaided
      ? scoreFinalOutput(await runtime.parser(), run, prediction)
      : undefined;
    return {
      status: STATUS_OF_VERDICT[comparison.verdict],
      asked: 'Trace it.',
      expected: count(run.trace.length, 'step'),
      said: [headline.replace('It’s', 'Its'), ...details.slice(0, 1).map(plainText)].join(' '),
      score: { ...scoreTrace(run, comparison), ...lucky?.score },
      baseline: {
        ...scoreTrace(run, compare(run, baselineTrace(run, mode))),
        ...lucky?.baseline,
      },
      view: { source, stdin, prediction: predictionSchema.parse(prediction) },
    };
  },
} satisfies Study;

/** Allows three tokens for four characters of the true trace, about 1.5 times what it needs. */
export function maxTraceTokens({ rows, outline }: ItemRun): number {
  const texts = entriesOf(rows).map((entry) => annotated.write(entry, outline));
  return Math.min(32 + Math.ceil(texts.join('\n').length * 0.75), MAX_TOKENS);
}

/** Scores whether a wrong trace still ends in the right output. Undefined if it gives none. */
function scoreFinalOutput(parser: Parser, run: ItemRun, { steps = [], ending }: Prediction) {
  const { resultName } = run;
  if (ending !== 'complete' || run.trace.outcome.kind !== 'finished') return undefined;
  let expected: string;
  try {
    expected = expectedOutput(run);
  } catch (error) {
    if (error instanceof UnsuitableProgram) return undefined;
    throw error;
  }
  // A model may give the value where it is returned, and not again where it is assigned.
  const said = resultName
    ? steps
        .map(
          (step) => step.changes[resultName] ?? (step.event === 'return' ? step.value : undefined),
        )
        .findLast(Boolean)
    : steps.map(({ output }) => output ?? '').join('');
  if (!said) return undefined;
  const isRight = resultName ? sameValue(expected, said) : sameOutput(run.trace.console, said);
  const score: AnswerScore = { lucky: mark(isRight) };
  return { score, baseline: { lucky: mark(isBaselineRight(parser, run)) } };
}

import {
  Conversation,
  isBuiltin,
  type Engine,
  type EngineInfo,
  type ModelName,
  type Transcript,
} from '../model/index.ts';
import { asShown, type Run, type Runtime } from '../run/index.ts';
import { TRACE_FORMAT, type Mode, type Prediction, type Shown } from '../trace/index.ts';
import { annotated } from './annotated.ts';
import type { Notation } from './notation.ts';
import { preamble, shownTo } from './other-files.ts';
import { outputOnly } from './output-only.ts';
import type { Predictor } from './predictor.ts';
import { steppable } from './statement-form.ts';
import { chatTurns, stepByStep } from './step-by-step.ts';
import { wholeTrace } from './whole-trace.ts';

export interface PredictOptions {
  readonly mode: Mode;
  /** For the mode `output`: reason aloud before answering. */
  readonly reasoning?: boolean;
  readonly seed?: number;
  readonly temperature?: number;
  /** The longest reply. Step by step, each turn has a limit of its own. */
  readonly maxTokens?: number;
  readonly notation?: Notation;
  /** Step by step, the built-in model needs it, to find the value of each part of a line. */
  readonly runtime?: Runtime;
  readonly signal?: AbortSignal;
  /** Receives the prediction as it grows. Until it is finished, its `ending` is `cut-off`. */
  readonly onUpdate?: (partial: ModelPrediction) => void;
}

/** A prediction that names its model. It has no transcript if it came from a shared link. */
export interface AttributedPrediction extends Prediction {
  readonly mode: Mode;
  readonly reasoning: boolean;
  readonly model: ModelName;
  readonly transcript?: Transcript;
}

/** A prediction, with how it was made. */
export interface ModelPrediction extends AttributedPrediction {
  readonly model: EngineInfo;
  readonly transcript: Transcript;
}

export const DEFAULT_MAX_TOKENS = 1024;

const ABOUT_SESSION =
  'These lines are typed into the interactive shell. It prints the repr of each expression that is not None. ' +
  'After an error it goes on with the next line, and the error is no part of the output.\n\n';

/** Why a model can't be asked about this run. Undefined if it can. */
export function whyNotPredictable({ trace, outline }: Run): string | undefined {
  const { outcome } = trace;
  if (outcome.kind === 'syntax-error') {
    return `The program has a syntax error on line ${outcome.line}: ${outcome.message}`;
  }
  if (outcome.kind === 'limit' && outcome.limit === 'source')
    return `The program is over ${outcome.message}.`;
  return steppable(outline).length === 0 ? 'The program has no statements to predict.' : undefined;
}

/** Asks a model what a program does. An abort gives the prediction so far, as cut off. */
export async function predict(
  engine: Engine,
  real: Run,
  options: PredictOptions,
): Promise<ModelPrediction> {
  const { mode, seed = 0, temperature = 0, signal, onUpdate } = options;
  const reasoning = mode === 'output' && options.reasoning === true;
  const shown = shownTo(engine.info, real.program);
  const run = asShown(real, shown);
  const predictor = isBuiltin(engine.info)
    ? await (await import('./builtin/method.ts')).builtinPredictor(run, shown, options)
    : generalPredictor(run, shown, options);
  const context = { engine, temperature, seed, signal };
  const conversation = new Conversation(context, predictor.prompt, predictor.grammar);
  const attributed = (prediction: Prediction): ModelPrediction => ({
    format: TRACE_FORMAT,
    ...prediction,
    mode,
    reasoning,
    ...(shown && { shown }),
    model: engine.info,
    transcript: conversation.transcript,
  });
  return attributed(
    await predictor.run(conversation, (partial) => onUpdate?.(attributed(partial))),
  );
}

function generalPredictor(run: Run, shown: Shown | undefined, options: PredictOptions): Predictor {
  const { mode, reasoning = false, notation = annotated } = options;
  const { maxTokens = DEFAULT_MAX_TOKENS } = options;
  const { outline, program } = run;
  const about = preamble(program, shown) + (outline.entries ? ABOUT_SESSION : '');
  const question = { outline, stdin: program.stdin, preamble: about };
  if (mode === 'steps') return stepByStep(run, chatTurns(run, question, notation));
  // The other two modes are not given the real trace, so they cannot leak it.
  if (mode === 'trace') return wholeTrace(question, notation, maxTokens);
  return outputOnly(question, reasoning, maxTokens);
}

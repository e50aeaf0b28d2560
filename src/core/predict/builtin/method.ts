// Asks the built-in model, which continues a listing with its trace and knows no instructions.
import type { ProgramInputs } from '../../python/index.ts';
import { runOf, type Run, type Runtime } from '../../run/index.ts';
import type { Mode, Prediction, Shown } from '../../trace/index.ts';
import { askOnce, type Predictor } from '../predictor.ts';
import { stepByStep, type Turns } from '../step-by-step.ts';
import { rowRules } from './grammar.ts';
import { Listing } from './listing.ts';
import { readRow, readRows, trueRows } from './rows.ts';

const CONTEXT = 4096;
/** In characters: far more than a row that the model can get right. */
const STUCK_AFTER = 1500;

/** Whether it is writing one row without end, or the same few rows with nothing changing. */
function isStuck(reply: string): boolean {
  const latest = reply.slice(-STUCK_AFTER);
  const repeats = latest.includes(latest.slice(0, (2 * STUCK_AFTER) / 3), 1);
  return reply.length > STUCK_AFTER && (repeats || !latest.includes('\n'));
}

interface BuiltinOptions {
  readonly mode: Mode;
  readonly maxTokens?: number;
  readonly runtime?: Runtime;
  readonly signal?: AbortSignal;
}

export async function builtinPredictor(
  real: Run,
  shown: Shown | undefined,
  options: BuiltinOptions,
): Promise<Predictor> {
  const { mode, maxTokens = CONTEXT, runtime, signal } = options;
  const { program, outline } = real;
  const listing = new Listing(outline);
  const files = program.files?.filter(({ path }) => shown?.files.includes(path));
  const inputs = { stdin: program.stdin, files };
  if (mode !== 'steps') return wholeTrace(listing, inputs, maxTokens, mode === 'output');
  if (!runtime) throw new Error('Step by step, the built-in model needs the option `runtime`.');
  // The second run must end as the first did, if that was by waiting for input.
  const interactive = real.trace.outcome.kind === 'needs-input';
  const trace = await runtime.trace({ ...program, interactive, expressions: true }, { signal });
  return stepByStep(real, turnsOver(runOf(program, outline, trace), listing, inputs));
}

/** It is never handed the real run. With `outputOnly`, the output is read off the model's trace. */
function wholeTrace(
  listing: Listing,
  inputs: ProgramInputs,
  maxTokens: number,
  outputOnly: boolean,
): Predictor {
  function read(reply: string, finished: boolean, probabilities?: readonly number[]): Prediction {
    const trace = readRows(reply, finished, listing, probabilities);
    return outputOnly ? outputOf(trace) : trace;
  }

  return {
    prompt: [],
    grammar: `root ::= row*\n${rowRules(listing)}`,
    run: askOnce(listing.prompt(inputs), maxTokens, read, isStuck),
  };
}

function outputOf({ steps = [], ending }: Prediction): Prediction {
  const stdout = steps.map(({ output }) => output ?? '').join('');
  if (ending !== 'complete') return { steps: [], stdout, ending };
  const type = steps.at(-1)?.exception?.type;
  const outcome =
    type && type !== 'SystemExit' ? { kind: 'exception', type } : { kind: 'finished' };
  return { steps: [], stdout, outcome, ending };
}

/**
 * The model's chat template shows it the user's messages alone, so each answer is replaced by the
 * true row, working and all.
 */
function turnsOver(worked: Run, listing: Listing, inputs: ProgramInputs): Turns {
  const rows = trueRows(worked, listing, CONTEXT);
  let told = 0;
  return {
    prompt: [],
    grammar: `root ::= row\n${rowRules(listing)}`,
    tokensPerTurn: 1024,
    opening: listing.prompt(inputs),
    read: (reply) => readRow(reply, listing) ?? [],
    feedback: ({ index }) => rows.slice(told, (told = index + 1)).join(''),
  };
}

// Asks the built-in model, which continues a listing with its trace and knows no instructions.
import type { PredictedStep, Prediction } from '../../trace/prediction.ts';
import { project, type Projection } from '../../trace/projection/project.ts';
import type { Method } from '../method.ts';
import type { PredictOptions } from '../predict.ts';
import { stepByStep, type Turns } from '../step-by-step.ts';
import { rowRules } from './grammar.ts';
import { Listing } from './listing.ts';
import { readRow, trueRows } from './rows.ts';

export const CONTEXT = 4096;

export async function builtinMethod(real: Projection, options: PredictOptions): Promise<Method> {
  const { mode, stdin = '', maxTokens = CONTEXT, rerun } = options;
  const listing = new Listing(real.outline);
  if (mode !== 'steps') return wholeTrace(listing, stdin, maxTokens, mode === 'output');
  if (!rerun) throw new Error('Step by step, the built-in model needs the option `rerun`.');
  const worked = project(await rerun({ expressions: true }), real.outline);
  return stepByStep(real, turnsOver(worked, listing, stdin));
}

/** It is never handed the real run. With `outputOnly`, the output is read off the model's trace. */
function wholeTrace(
  listing: Listing,
  stdin: string,
  maxTokens: number,
  outputOnly: boolean,
): Method {
  const steps: PredictedStep[] = [];
  let rowsRead = 0;

  /** The reply only grows, so each row is read once. One that is still being written isn't read. */
  function read(reply: string, finished: boolean): Prediction {
    const rows = reply.split('\n').slice(0, finished && !reply.endsWith('\n') ? undefined : -1);
    let ending: Prediction['ending'] = finished ? 'complete' : 'cut-off';
    for (; rowsRead < rows.length && ending !== 'unreadable'; rowsRead++) {
      const stated = readRow(rows[rowsRead] ?? '', listing);
      if (stated) steps.push(...stated);
      else [ending, rowsRead] = ['unreadable', rowsRead - 1];
    }
    return outputOnly ? outputOf(steps, ending) : { steps: [...steps], ending };
  }

  return {
    prompt: [],
    grammar: `root ::= row*\n${rowRules(listing)}`,
    async run(conversation, report) {
      const { text, finish } = await conversation.ask(listing.prompt(stdin), maxTokens, (soFar) => {
        if (soFar.split('\n').length - 1 > rowsRead) report(read(soFar, false));
      });
      return read(text, finish === 'stop');
    },
  };
}

function outputOf(steps: readonly PredictedStep[], ending: Prediction['ending']): Prediction {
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
function turnsOver(worked: Projection, listing: Listing, stdin: string): Turns {
  const rows = trueRows(worked, listing, CONTEXT);
  let told = 0;
  return {
    prompt: [],
    grammar: `root ::= row\n${rowRules(listing)}`,
    tokensATurn: 1024,
    opening: listing.prompt(stdin),
    read: (reply) => readRow(reply, listing) ?? [],
    feedback: ({ index }) => rows.slice(told, (told = index + 1)).join(''),
  };
}

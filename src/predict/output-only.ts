import type { Prediction } from '../trace/prediction.ts';
import { EXAMPLE } from './example.ts';
import { plainListing, withInput, type Question } from './listing.ts';
import type { Method } from './method.ts';

const TASK = 'exactly what the Python program prints, between <output> and </output>';
const ERRORS = 'If it ends in an error, add its name between <error> and </error>.';
const REASONING = [
  'seen starts as []. For v = 3, 3 > 5 is false.',
  'For v = 8, 8 > 5 is true and twice(8) is 16, so seen becomes [16].',
].join(' ');
const ANSWER = '<output>\ngot [16]\n</output>';

/** Only a program with a closing tag in its text may print one, so that other replies close well. */
const rulesFor = (listing: string): string =>
  String.raw`answer ::= "<output>\n" ([^<] | "<" [^/]${listing.includes('</') ? ' | "</" [^o]' : ''})* "</output>" ("\n<error>" [A-Z] [a-zA-Z]* "</error>")?
thought ::= [^<] ([^<] | "<" [^o])*`;

/** The model says what the program prints: at once, or after reasoning aloud. */
export function outputOnly(
  { outline, stdin }: Question,
  reasoning: boolean,
  maxTokens: number,
): Method {
  const task = reasoning ? `Work through it briefly, then write ${TASK}.` : `Write ${TASK}.`;
  return {
    prompt: [
      { role: 'system', content: `${task} ${ERRORS}` },
      { role: 'user', content: plainListing(EXAMPLE.outline) },
      { role: 'assistant', content: reasoning ? `${REASONING}\n${ANSWER}` : ANSWER },
    ],
    grammar: `root ::= ${reasoning ? 'thought answer' : 'answer'}\n${rulesFor(plainListing(outline))}`,
    async run(conversation, report) {
      const question = withInput(plainListing(outline), stdin);
      const { text, finish } = await conversation.ask(question, maxTokens, (soFar) =>
        report(readOutput(soFar, false)),
      );
      return readOutput(text, finish === 'stop');
    },
  };
}

function readOutput(reply: string, finished: boolean): Prediction {
  const [, stdout, closed, rest = ''] = /<output>\n?(.*?)(?:(<\/output>)(.*)|$)/s.exec(reply) ?? [];
  if (stdout === undefined) return { steps: [], ending: finished ? 'unreadable' : 'cut-off' };
  if (!finished) {
    const wholeLines = closed ? stdout : stdout.slice(0, stdout.lastIndexOf('\n') + 1);
    return { steps: [], stdout: wholeLines, ending: 'cut-off' };
  }
  if (!closed) return { steps: [], ending: 'unreadable' };
  const type = /<error>\s*(\w+)/.exec(rest)?.[1];
  const outcome = type ? { kind: 'exception', type } : { kind: 'finished' };
  return { steps: [], stdout, outcome, ending: 'complete' };
}

/** What a reply says before its answer. */
export const reasoningIn = (reply: string): string => reply.split('<output>', 1)[0]?.trim() ?? '';

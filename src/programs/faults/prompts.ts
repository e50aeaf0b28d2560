import type { Fault } from './fault.ts';
import { bare, commentOut, linesOf } from './lines.ts';

const PROMPT = /^\s*(>>>|In \[\d*\]:)(?:\s|$|(?=\w))/;
const CONTINUATION = /^\s*(?:\.\.\.:?|…)(?:\s|$)/;
const BANNER = /^(Python \d|IPython \d|Type ["']|\[(GCC|Clang) |[$%] i?python)/;

/** The prompts of Python's shell or IPython's. What the shell printed becomes comments. */
export function findPrompts(source: string): Fault | undefined {
  const lines = linesOf(source);
  const first = lines.find(({ code }) => PROMPT.test(code));
  if (!first) return undefined;

  const isTranscript = lines
    .slice(0, lines.indexOf(first))
    .every(({ text, code }) => !bare(code) || BANNER.test(text));
  // In a program with a few prompts pasted into it, the other lines are code and not output.
  const mended = isTranscript
    ? fromTranscript(source.split('\n'))
    : lines.map(({ text, code }) => (PROMPT.test(code) ? text.replace(PROMPT, '') : text));
  return {
    message: `Line ${first.number} starts with ${PROMPT.exec(first.code)?.[1]}, the prompt of an interactive shell, which is not part of the program.`,
    action: 'Remove the prompts',
    fixed: mended.join('\n'),
  };
}

function fromTranscript(lines: readonly string[]): string[] {
  let statement: string[] = [];
  return lines.map((line) => {
    if (PROMPT.test(line)) statement = [line.replace(PROMPT, '')];
    else if (statement.length > 0 && CONTINUATION.test(line)) {
      statement.push(line.replace(CONTINUATION, ''));
    } else if (continuesUnprompted(statement, line)) statement.push(line);
    else statement = [];
    return statement.at(-1) ?? commentOut(line);
  });
}

/** IDLE shows no `...` before the later lines of a statement. */
function continuesUnprompted(statement: readonly string[], line: string): boolean {
  if (statement.length === 0) return false;
  const lines = linesOf([...statement, 'next'].join('\n'));
  const isUnfinished = lines.at(-1)?.text !== 'next' || !lines.at(-1)?.startsStatement;
  const isBlock = lines.some(({ code }) => bare(code).endsWith(':')) && statement.at(-1) !== '';
  return isUnfinished || (isBlock && /^(\s|(else|elif|except|finally)\b)/.test(line));
}

import type { Outline, Statement } from '../trace/outline.ts';

/** GBNF that matches exactly this text. */
export function literal(text: string): string {
  // web-llm's grammar engine can't match a string with ASCII after any other character, so each
  // of those others gets a class to itself.
  const parts = text.match(/\p{ASCII}+|[^]/gu) ?? [''];
  return parts.map((part) => (/\P{ASCII}/u.test(part) ? `[${part}]` : quoted(part))).join(' ');
}

function quoted(ascii: string): string {
  const escaped = ascii
    .replace(/["\\]/g, '\\$&')
    .replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `"${escaped}"`;
}

export const either = (choices: readonly string[]): string => `(${choices.join(' | ')})`;

/**
 * `value`: what Python writes for a value, but for `(1+2j)`, dates, times and arrays. `string` and
 * `type` are parts of it. Python writes at most 20 decimals, and a small model that is allowed more
 * writes zeros for ever.
 */
export const VALUE_RULES = String.raw`value ::= number | string | "b" string | "True" | "False" | "None" | "[" items? "]" | "(" (value ("," | (", " value)+))? ")" | "{" (items | entries)? "}" | type "(" arguments? ")" | type "." word | "<" [^<>\n]+ ">" | "..."
items ::= value (", " value)*
entries ::= value ": " value (", " value ": " value)*
arguments ::= (word "=")? value (", " (word "=")? value)*
number ::= "-"? ([0-9]+ ("." [0-9]{1,20})? ("e" [-+] [0-9]+)? "j"? | "inf") | "nan"
string ::= "'" ([^'\\\n] | "\\" [^\n])* "'" | "\"" ([^"\\\n] | "\\" [^\n])* "\""
word ::= [a-zA-Z_] [a-zA-Z0-9_]*`;

const LOWER_CASE_TYPES = [
  'set',
  'frozenset',
  'range',
  'slice',
  'bytearray',
  'deque',
  'defaultdict',
];

/** The rule `type`: a class's name. Lower-case ones are listed, so that `len(x)` is no value. */
export function typeRule({ lines }: Outline): string {
  const own = lines.flatMap((line) => /^\s*class\s+([^A-Z\s][^\s(:[]*)/.exec(line)?.[1] ?? []);
  const names = [...LOWER_CASE_TYPES, 'dict_keys', 'dict_values', 'dict_items', ...own];
  return `type ::= [A-Z] [a-zA-Z0-9_]* | ${names.map(literal).join(' | ')}`;
}

/** The statements that a predicted row may be about. A `def` that calls nothing is left unsaid. */
export function steppable({ statements, lines }: Outline): Statement[] {
  const active = statements.filter(({ kind }) => kind !== 'silent');
  const telling = active.filter(
    ({ kind, line, calls }) =>
      kind !== 'formality' || calls.length > 0 || !/^\s*def\s/.test(lines[line - 1] ?? ''),
  );
  return telling.length > 0 ? telling : active;
}

const PRINTERS = /^(input|pp|p?print\w*|write\w*|dump|help)$/;

/** Whether a statement has the form of one that prints, itself or in a frame that gets no rows. */
export function mayPrint(
  { calls, passes, keyed, kind }: Statement,
  { variables }: Outline,
): boolean {
  const printers = [...calls, ...passes].filter((name) => PRINTERS.test(name));
  const indirect =
    keyed ||
    kind === 'formality' ||
    calls.some((name) => name === 'map' || variables.includes(name));
  return printers.length > 0 || indirect;
}

const ASSIGNMENT = /^\s*[\p{ID_Continue}, ]+([-+*/%]|\/\/)?=(?!=)/u;

/**
 * Whether its form alone says that it has an effect to state: it assigns to a name or prints, and
 * calls nothing else. To pass over `x = 3` in silence would be a slip of notation, not of Python.
 */
export function mustTell({ kind, line, calls, divisible }: Statement, { lines }: Outline): boolean {
  const text = lines[line - 1] ?? '';
  if (kind !== 'plain' || divisible || text.includes('yield')) return false;
  return calls.length === 0 ? ASSIGNMENT.test(text) : /^\s*print\(/.test(text) && !calls[1];
}

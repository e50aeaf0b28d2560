// Splits Python, or the built-in model's shorthand for it, into tokens. Neither need be valid.
import { unquote } from '../../values/index.ts';
import { KEYWORDS } from './words.ts';

const STRING =
  /^[rbuftRBUFT]{0,2}(?:'''[^]*?'''|"""[^]*?"""|'(?:[^'\\]|\\[^])*'|"(?:[^"\\]|\\[^])*")/u;
const NUMBER = /^\d[\d_.]*(?:e[-+]\d+|\w*)/u;
const WORD = /^[\p{ID_Start}_]\p{ID_Continue}*/u;
const OPERATOR = /^(?:\*\*|\/\/|[=!<>]=|[-+*/%<>&^|→])/u;
const TOKEN = new RegExp(
  [STRING, NUMBER, WORD, /^#.*/, OPERATOR, /^[^\s\\]/].map((it) => it.source.slice(1)).join('|'),
  'gu',
);

/** Comments are left out. */
export const lex = (text: string): string[] =>
  (text.match(TOKEN) ?? []).filter((it) => it[0] !== '#');

/** Drops each comma before a closing bracket, but for the one that makes `(1,)` a tuple. */
export function withoutTrailingCommas(tokens: readonly string[]): string[] {
  /** For each open bracket, whether a comma would be its tuple's first. */
  const needsComma: boolean[] = [];
  return tokens.filter((token, at) => {
    const before = tokens[at - 1] ?? '';
    const isOperand = isWord(before) ? !KEYWORDS.includes(before) : /^[)\]}]$/.test(before);
    // After an operand, `(` starts a call and `[` an index, where `grid[1,]` holds a tuple.
    if (/^[([{]$/.test(token)) needsComma.push(token === (isOperand ? '[' : '('));
    else if (/^[)\]}]$/.test(token)) needsComma.pop();
    if (token !== ',' || needsComma.length === 0) return true;
    const isNeeded = needsComma.splice(-1, 1, false)[0];
    return isNeeded || !/^[)\]}]$/.test(tokens[at + 1] ?? '');
  });
}

export const isString = (token: string): boolean => STRING.test(token);
export const isWord = (token: string): boolean => WORD.test(token) && !isString(token);
export const isOperator = (token: string): boolean => OPERATOR.test(token);
export const isFString = (token: string): boolean => /^r?[ft]r?['"]/i.test(token);

/** An f-string's text keeps its fields. */
export const textOf = (token: string): string => unquote(token.replace(/^(r?)[ft]/i, '$1'));

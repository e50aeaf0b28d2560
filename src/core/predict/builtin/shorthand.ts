// Python as the built-in model reads and writes it. Each of a program's names is one letter, a word
// has a space before it, and nothing else has. So a name is one token: `print("Hi " + name)` is
// ` print("Hi~"+ n)`.
import type { Outline } from '../../trace/index.ts';
import { quote } from '../../values/index.ts';
import { messagesIn } from './messages.ts';
import { StringShorthand } from './strings.ts';
import {
  isFString,
  isOperator,
  isString,
  isWord,
  lex,
  textOf,
  withoutTrailingCommas,
} from './tokens.ts';
import { KEYWORDS, LETTERS, LIBRARY, SPECIAL_NAMES, SPELLED } from './words.ts';

/** In an f-string: a doubled brace, or a field's expression up to its format. */
const FIELD = /\{\{|(?<=\{)((?:\[[^\]]*\]|\([^)]*\)|[^{}:!])+)/g;
/** A word that isn't the program's gains an underscore if it could be taken for a shortened name. */
const LIKE_A_LETTER = /^[a-zA-Z]_*$/;

/** Is made from a program's text alone, and turns Python into shorthand and back. */
export class Shorthand {
  readonly strings: StringShorthand;
  readonly #short = new Map(SPECIAL_NAMES.map((name) => [`__${name}__`, `dunder${name}`]));
  readonly #long: ReadonlyMap<string, string>;

  constructor({ lines, variables }: Outline) {
    const tokens = lex(lines.join('\n').normalize('NFKC'));
    this.strings = new StringShorthand(messagesIn(lex(lines.join('\n'))));
    const free = new Set(LETTERS);
    // Names of one letter keep it, and the others take their initial while it is free.
    const names = [...ownNames(tokens, variables)];
    for (const name of names.toSorted((a, b) => Number(a.length > 1) - Number(b.length > 1))) {
      const letter = [...name, ...LETTERS].find((each) => free.has(each));
      if (!letter || this.#short.has(name)) continue;
      free.delete(letter);
      this.#short.set(name, letter);
    }
    this.#long = new Map([...this.#short].map(([name, short]) => [short, name]));
  }

  /** Takes code, or the text of a value. */
  write(python: string): string {
    let text = '';
    let afterWord = false;
    for (const token of withoutTrailingCommas(lex(python))) {
      const written = isString(token) ? this.#writeString(token) : token;
      if (isWord(token)) text += ` ${this.#word(token.normalize('NFKC'))}`;
      else text += afterWord && /^\w/.test(written) ? ` ${written}` : written;
      afterWord = isWord(token);
    }
    return text;
  }

  /** Undoes `write`, and spaces the result as a person would. */
  read(shorthand: string): string {
    let [text, depth, previous] = ['', 0, ''];
    for (const token of lex(shorthand)) {
      const followsOperand = /[\p{ID_Continue}"')\]}]$/u.test(previous);
      const afterKeyword = KEYWORDS.includes(previous) && /^[a-z]/.test(previous);
      const isBinary = followsOperand && !afterKeyword && isOperator(token) && token !== '>';
      depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
      if (isBinary || (token === '>' && !text.includes('<')) || (token === '=' && depth === 0)) {
        text += ` ${token} `;
      } else {
        const startsOperand = /^[\p{ID_Continue}"']/u.test(token);
        const isListed = /^[,;:]$/.test(previous) && !')]'.includes(token);
        if (afterKeyword || isListed || (followsOperand && startsOperand)) text += ' ';
        text += isString(token) ? this.#readString(token) : this.#name(token);
      }
      previous = token;
    }
    return text;
  }

  #word(word: string): string {
    return this.#short.get(word) ?? (LIKE_A_LETTER.test(word) ? `${word}_` : word);
  }

  #name(word: string): string {
    return this.#long.get(word) ?? (LIKE_A_LETTER.test(word) ? word.replace(/_$/, '') : word);
  }

  #writeString(token: string): string {
    const text = textOf(token);
    if (!isFString(token)) return `${/^r?b/i.test(token) ? 'b' : ''}"${this.strings.write(text)}"`;
    let [written, done] = ['', 0];
    for (const { index, 1: field } of text.matchAll(FIELD)) {
      if (field === undefined) continue;
      written += this.strings.write(text.slice(done, index)) + this.write(field);
      done = index + field.length;
    }
    return `f"${written}${this.strings.write(text.slice(done))}"`;
  }

  #readString(token: string): string {
    return (token[0] === 'b' ? 'b' : '') + quote(this.strings.read(token));
  }
}

/** The names to shorten. A library's name is among them where the program plainly makes it its own. */
function ownNames(tokens: readonly string[], variables: readonly string[]): Set<string> {
  const after = (mark: string) => new Set(tokens.filter((_, at) => tokens[at - 1] === mark));
  const [attributes, defined] = [after('.'), after('def')];
  const called = new Set(tokens.filter((_, at) => tokens[at + 1] === '('));
  const isTakenOver = (word: string) =>
    !/^(self|cls)$/.test(word) &&
    !attributes.has(word) &&
    (defined.has(word) || (variables.includes(word) && !called.has(word)));
  const words = [...tokens.filter(isWord), ...variables].filter((it) => !KEYWORDS.includes(it));
  const isSpelled = (word: string) =>
    SPELLED.includes(word) && attributes.has(word) && !defined.has(word);
  const isOwn = (word: string) => (LIBRARY.includes(word) ? isTakenOver(word) : !isSpelled(word));
  return new Set(words.filter(isOwn));
}

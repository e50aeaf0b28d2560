import type { Value } from '../state.ts';

/**
 * A log is a flat list of operations, each followed by its operands. The first six open a step,
 * and the others describe the effects of the step that is open. A value is the text of an atom, or
 * the id of a frame or an object. src/core/python/tracer/log.py is the writer, but for the entries
 * about files, most of which come from interpreter/program-folder.ts. Their bytes are in Latin-1.
 *
 * The two commonest entries have no operation, since each item of a list takes time to write. A
 * negative number `~line` opens a line's step, and a name followed by a value or null is a BIND in
 * the frame that is running.
 */
export const Op = {
  /** frame id, code number, line */
  CALL: 1,
  /** frame id, code number, line */
  RESUME: 2,
  /** The rest of the current line, which becomes a step only if it has effects. */
  BACK: 3,
  /** line, value */
  RETURN: 4,
  /** line, value */
  YIELD: 5,
  /** line, the exception's id, its message or null */
  RAISE: 6,
  /** The frame is gone, and BACK follows in its caller. */
  LEAVE: 7,
  /** name, kind of frame, names from enclosing functions, names of globals */
  CODE: 8,
  /** id, kind of object, class name, label */
  NEW: 9,
  /** id, start, number removed, values inserted */
  SPLICE: 10,
  /** frame id, name, value or null */
  BIND: 11,
  /** text */
  OUTPUT: 12,
  /** text */
  ERROR_OUTPUT: 13,
  /** what the step draws on */
  UNKNOWABLE: 14,
  /** kind of expression, line, first column, last column, value */
  EXPRESSION: 15,
  /** the end of the output so far, which was the prompt of an `input()` */
  PROMPT: 16,
  /** the line that was read, which is empty at the end of the input */
  TYPED: 17,
  /** name, path, source. The CODE entries that follow are this module's. */
  MODULE: 18,
  /** file id, offset, bytes */
  FILE_WRITE: 19,
  /** file id, new size. This also marks a file as newly made. */
  FILE_SIZE: 20,
  /** file id, path, the bytes that it has before any write */
  FILE: 21,
  /** path, 1 if the run was given that file and else 0 */
  FILE_REMOVED: 22,
  /** the path of a given file that was read or looked at. For a folder's list, it ends in `/`. */
  FILE_USED: 23,
  /** kind, text */
  NOTE: 24,
  /** the number of a part of a line, its value */
  PART: 25,
  /** the number of a part of a line, the name of the class that it raised */
  FAILED_PART: 26,
} as const;

export class MalformedLog extends Error {}

/** Checks each operand, because the traced program could tamper with the log's writer. */
export class LogReader {
  #next = 0;

  constructor(private readonly entries: readonly unknown[]) {}

  get done(): boolean {
    return this.#next >= this.entries.length;
  }

  /** Skips a null, if that is what comes next. */
  skipNull(): boolean {
    const found = this.entries[this.#next] === null;
    if (found) this.#next++;
    return found;
  }

  /** An operation, or either of the entries that have none. */
  operation(): number | string {
    return this.#take(isOperation);
  }

  count(): number {
    return this.#take(isCount);
  }

  text(): string {
    return this.#take(isText);
  }

  value(): Value {
    return this.#take(isValue);
  }

  texts(): string[] {
    return this.#take(areTexts);
  }

  values(): Value[] {
    return this.#take(areValues);
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const text = this.text();
    const choice = choices.find((candidate) => candidate === text);
    if (choice === undefined) throw new MalformedLog(`Expected one of ${choices.join(', ')}.`);
    return choice;
  }

  #take<T>(isExpected: (entry: unknown) => entry is T): T {
    const entry = this.entries[this.#next++];
    if (!isExpected(entry)) throw new MalformedLog(`Entry ${this.#next} is of the wrong type.`);
    return entry;
  }
}

const isCount = (entry: unknown): entry is number =>
  typeof entry === 'number' && (entry | 0) === entry && entry >= 0;
const isText = (entry: unknown): entry is string => typeof entry === 'string';
const isOperation = (entry: unknown): entry is number | string =>
  typeof entry === 'number' ? (entry | 0) === entry : isText(entry);
const isValue = (entry: unknown): entry is Value => isText(entry) || isCount(entry);
const areTexts = (entry: unknown): entry is string[] => Array.isArray(entry) && entry.every(isText);
const areValues = (entry: unknown): entry is Value[] =>
  Array.isArray(entry) && entry.every(isValue);

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A program to ask about: a script, or some code and an expression that uses it. */
export interface Item {
  readonly id: string;
  readonly code: string;
  /** Such as `f(1, 2)`. Its value is the item's output. Without one, what is printed is. */
  readonly call?: string;
  readonly stdin?: string;
  /** What the data set says that the output is. It is checked by running. */
  readonly output?: string;
  /** The lines to ask about. Without them, a study chooses its own. */
  readonly probes?: readonly Probe[];
  /** Items of one family are not independent. By default it is those with the same code. */
  readonly family?: string;
}

export interface Probe {
  readonly line: number;
  /** A name, or a part of one such as `self.total`. */
  readonly variable: string;
}

/** Something that was left out, and why. */
export interface Omission {
  readonly where: string;
  readonly reason: string;
}

export interface DataSet {
  readonly name: string;
  /** SHA-256 of the items, and so the same however their file was saved. */
  readonly hash: string;
  readonly items: readonly Item[];
  readonly rejected: readonly Omission[];
}

/** The message names the cause and the fix. */
export class DataError extends Error {}

export const DATA_LIMITS = { megabytes: 50, programs: 20_000 };

/** A user's file or folder must not be taken for one of ours that has its name. */
export const ownName = (name: string): string =>
  /^(lessons|generated|cruxeval)$/.test(name) ? `./${name}` : name;

export function dataSet(
  name: string,
  items: readonly Item[],
  rejected: readonly Omission[] = [],
): DataSet {
  const hash = sha256.create();
  for (const { id, code, call, stdin, output, probes } of items) {
    hash.update(utf8ToBytes(JSON.stringify([id, code, call, stdin, output, probes])));
  }
  return { name, hash: bytesToHex(hash.digest()), items, rejected };
}

import type { Entry, Literal } from './parse.ts';
import { sameLiteral, unwrap } from './same.ts';

/** Python's `==`, which is looser than a trace's comparison: `1`, `1.0` and `True` are equal. */
export function pythonEquals(left: Literal, right: Literal): boolean {
  const [a, b] = [plain(left), plain(right)];
  const [x, y] = [numberIn(a), numberIn(b)];
  // The two may be a bigint and a float, which only `==` compares exactly.
  if (x !== undefined && y !== undefined) return x == y;
  if (a.kind === 'dict' && b.kind === 'dict') {
    const [these, those] = [lastOfEachKey(a.entries), lastOfEachKey(b.entries)];
    const isIn = ([key, value]: Entry) =>
      those.some(([other, its]) => pythonEquals(key, other) && pythonEquals(value, its));
    return these.length === those.length && these.every(isIn);
  }
  if (a.kind === 'set' && b.kind === 'set')
    return within(a.items, b.items) && within(b.items, a.items);
  if ((a.kind === 'list' || a.kind === 'tuple') && b.kind === a.kind) {
    return (
      a.items.length === b.items.length &&
      a.items.every((item, at) => pythonEquals(item, b.items[at] as Literal))
    );
  }
  return a.kind !== 'opaque' && b.kind !== 'opaque' && sameLiteral(a, b);
}

/** A Counter equals a dict, and a frozenset a set. A deque equals no list. */
const plain = (value: Literal): Literal =>
  value.kind === 'call' && /^(deque|dict_)/.test(value.name) ? value : unwrap(value);

function numberIn(value: Literal): bigint | number | undefined {
  if (value.kind === 'int') return BigInt(value.meaning);
  if (value.kind === 'float') return Number(value.meaning);
  const truth = value.kind === 'word' ? ['False', 'True'].indexOf(value.meaning) : -1;
  return truth < 0 ? undefined : truth;
}

const within = (items: readonly Literal[], others: readonly Literal[]): boolean =>
  items.every((item) => others.some((other) => pythonEquals(item, other)));

const lastOfEachKey = (entries: readonly Entry[]): Entry[] =>
  entries.filter(([key], at) => entries.findLastIndex(([each]) => pythonEquals(key, each)) === at);

// The programs behind the map of blind spots. Each probe makes one thing about a program larger.
import { Random } from '../../src/core/programs/index.ts';
import type { PROBE_TITLES } from '../../src/research/published/builtin-sections.ts';

const PROGRAMS_PER_SIZE = 30;

interface Probe {
  readonly sizes: readonly number[];
  /** `names` are all different. */
  write(size: number, random: Random, names: string[]): string;
}

const digits = (size: number, random: Random) =>
  random.between(10 ** (size - 1) + 1, 10 ** size - 1);
const many = <T>(size: number, make: (at: number) => T) =>
  Array.from({ length: size }, (_, at) => make(at));
const list = (size: number, random: Random) =>
  `[${many(size, () => random.between(1, 40)).join(', ')}]`;

export const PROBES: Record<keyof typeof PROBE_TITLES, Probe> = {
  sum: {
    sizes: [1, 2, 3, 4, 6],
    write: (size, random, [a, b]) =>
      `${a} = ${digits(size, random)}\n${b} = ${digits(size, random)}\nprint(${a} + ${b})`,
  },
  product: {
    sizes: [1, 2, 3],
    write: (size, random, [a, b]) =>
      `${a} = ${digits(size, random)}\n${b} = ${digits(size, random)}\nprint(${a} * ${b})`,
  },
  loop: {
    sizes: [2, 4, 8, 16, 24],
    write: (size, random, [total, i]) =>
      `${total} = ${random.between(0, 20)}\nfor ${i} in range(${size}):\n` +
      `    ${total} += ${random.between(1, 5)}\nprint(${total})`,
  },
  depth: {
    sizes: [2, 3, 5, 8, 12],
    write: (size, random, [f, n]) =>
      `def ${f}(${n}):\n    if ${n} == 1:\n        return ${random.between(0, 9)}\n` +
      `    return ${f}(${n} - 1) + ${random.between(1, 5)}\nprint(${f}(${size}))`,
  },
  index: {
    sizes: [3, 6, 12, 24],
    write: (size, random, [xs]) =>
      `${xs} = ${list(size, random)}\nprint(${xs}[${random.between(0, size - 1)}])`,
  },
  sort: {
    sizes: [2, 3, 4, 6, 9],
    write: (size, random, [xs]) => `${xs} = ${list(size, random)}\nprint(sorted(${xs}))`,
  },
  reverse: {
    sizes: [2, 4, 6, 9, 14],
    write: (size, random, [word]) =>
      `${word} = '${many(size, () => random.pick([...'aeioubcdlmnprst'])).join('')}'\n` +
      `print(${word}[::-1])`,
  },
  alias: {
    sizes: [1, 2, 3, 4],
    write: (size, random, names) =>
      [
        `${names[0]} = ${list(2, random)}`,
        ...many(size - 1, (at) => `${names[at + 1]} = ${names[at]}`),
        `${names[size - 1]}.append(${random.between(1, 9)})`,
        `print(${names[0]})`,
      ].join('\n'),
  },
  distance: {
    sizes: [2, 8, 24, 48],
    write: (size, random, [kept, ...others]) =>
      [
        `${kept} = ${random.between(10, 99)}`,
        ...many(size - 1, () => `${random.pick(others)} = ${random.between(10, 99)}`),
        `print(${kept})`,
      ].join('\n'),
  },
};

const NAMES = 'age bill count depth extra fee gain height item level marks price score total width';

/** Each program's id is its probe, its size and its number, as in `sum/3/7`. */
export function probePrograms(): { id: string; code: string }[] {
  const random = new Random(1);
  return Object.entries(PROBES).flatMap(([name, { sizes, write }]) =>
    sizes.flatMap((size) =>
      many(PROGRAMS_PER_SIZE, (at) => ({
        id: `${name}/${size}/${at}`,
        code: `${write(size, random, random.shuffled(NAMES.split(' ')))}\n`,
      })),
    ),
  );
}

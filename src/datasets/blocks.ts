// The pieces that generated programs are made of. None can raise an error that it doesn't catch.
import type { Random } from '../programs/random.ts';

export const CONSTRUCTS = [
  'branch',
  'for',
  'while',
  'call',
  'list',
  'dict',
  'string',
  'alias',
  'exception',
] as const;

export interface Block {
  readonly lines: readonly string[];
  /** How many rows it takes in a trace table. */
  readonly steps: number;
}

const NAMES = {
  number: ['a', 'b', 'n', 'm', 'x', 'y', 'low', 'top', 'size', 'gap'],
  list: ['xs', 'row', 'items', 'queue'],
  dict: ['stock', 'table', 'seen'],
  string: ['s', 'word', 'tag'],
};

/** A generated function's parameters, which come into being when a block first wants them. */
export class Scope {
  /** Each with its argument. */
  readonly parameters = new Map<string, string>();
  readonly helpers: string[] = [];
  readonly #numbers: string[];
  readonly #chosen = new Map<string, string>();

  constructor(readonly random: Random) {
    this.#numbers = random.shuffled(NAMES.number).slice(0, 2);
    for (const name of this.#numbers) this.parameters.set(name, `${random.between(1, 20)}`);
  }

  number = (): string => this.random.pick(this.#numbers);
  digit = (): number => this.random.between(1, 9);
  letter = (): string => this.random.pick([...'bcdfgklmnprstv']);
  list = (): string => this.#named('list', () => `[${this.digit()}, ${this.digit()}]`);
  dict = (): string => this.#named('dict', () => `{'${this.letter()}': ${this.digit()}}`);
  string = (): string =>
    this.#named(
      'string',
      () => `'${this.letter()}${this.random.pick([...'aeiou'])}${this.letter()}'`,
    );

  #named(kind: keyof typeof NAMES, argument: () => string): string {
    const name = this.#chosen.get(kind) ?? this.random.pick(NAMES[kind]);
    this.#chosen.set(kind, name);
    if (!this.parameters.has(name)) this.parameters.set(name, argument());
    return name;
  }
}

/** Numbers stay small, so that a mistake is about execution and not about long sums. */
function assignment({ random, number, digit }: Scope): string {
  const expression = random.pick([
    () => `${number()} + ${digit()}`,
    () => `${number()} - ${digit()}`,
    () => `${number()} % ${digit() + 1}`,
    () => `${number()} // 2`,
    () => `${number()} % 10 * ${random.between(2, 3)}`,
  ]);
  return `${number()} = ${expression()}`;
}

const oneOf = ({ random }: Scope, ...lines: (() => string)[]): Block => ({
  lines: [random.pick(lines)()],
  steps: 1,
});

/** `least` is the room that a block needs. It takes no more than it is given. */
type Maker = { least: number; make(scope: Scope, room: number): Block };

export const BLOCKS: Record<(typeof CONSTRUCTS)[number] | 'arithmetic', Maker> = {
  arithmetic: { least: 1, make: (scope) => oneOf(scope, () => assignment(scope)) },

  branch: {
    least: 2,
    make(scope) {
      const test = scope.random.pick([`> ${scope.digit()}`, `< ${scope.digit()}`, '% 2 == 0']);
      const [yes, no] = [assignment(scope), assignment(scope)];
      return {
        lines: [`if ${scope.number()} ${test}:`, `    ${yes}`, 'else:', `    ${no}`],
        steps: 2,
      };
    },
  },

  for: {
    least: 4,
    make({ random, number, digit }, room) {
      const [passes, from] = [random.between(2, Math.min(5, Math.floor(room / 2))), digit()];
      const lines = [
        `for i in range(${from}, ${from + passes}):`,
        `    ${number()} ${random.pick(['+=', '-='])} i`,
      ];
      return { lines, steps: 2 * passes };
    },
  },

  while: {
    least: 5,
    make({ random, number }, room) {
      const passes = random.between(1, Math.min(4, Math.floor((room - 2) / 3)));
      const lines = [`k = ${passes}`, 'while k > 0:', `    ${number()} += k`, '    k -= 1'];
      return { lines, steps: 2 + 3 * passes };
    },
  },

  call: {
    least: 2,
    make({ random, number, digit, helpers }) {
      const name = `g${helpers.length + 1}`;
      helpers.push(`def ${name}(v):\n    return v ${random.pick(['+', '-', '%'])} ${digit() + 1}`);
      return { lines: [`${number()} = ${name}(${number()})`], steps: 2 };
    },
  },

  list: {
    least: 1,
    make: (scope) =>
      oneOf(
        scope,
        () => `${scope.list()}.append(${scope.number()})`,
        () => `${scope.list()}[${scope.random.between(0, 1)}] = ${scope.number()}`,
        () => `${scope.number()} = ${scope.list()}[-1] + len(${scope.list()})`,
      ),
  },

  dict: {
    least: 1,
    make: (scope) =>
      oneOf(
        scope,
        () => `${scope.dict()}['${scope.letter()}'] = ${scope.number()}`,
        () => `${scope.number()} = ${scope.dict()}.get('${scope.letter()}', ${scope.digit()})`,
      ),
  },

  string: {
    least: 1,
    make: (scope) =>
      oneOf(
        scope,
        () => `${scope.string()} += '${scope.letter()}'`,
        () => `${scope.string()} = ${scope.string()}[1:] + ${scope.string()}[0]`,
        () => `${scope.string()} = ${scope.string()}.upper()`,
      ),
  },

  alias: {
    least: 2,
    make({ random, list, number }) {
      const lines = [`other = ${list()}${random.pick(['', '[:]'])}`, `other.append(${number()})`];
      return { lines, steps: 2 };
    },
  },

  exception: {
    least: 2,
    make(scope) {
      const fails = `${scope.number()} = int('${scope.digit()}${scope.letter()}')`;
      const lines = ['try:', `    ${fails}`, 'except ValueError:', `    ${assignment(scope)}`];
      return { lines, steps: 2 };
    },
  },
};

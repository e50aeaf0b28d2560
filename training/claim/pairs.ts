// Pairs of short functions that differ in one number, of which one can fail and the other can't.
import type { Random } from '../../src/core/programs/index.ts';

/** Some lines about the variable `v`, with the numbers `j` and `k`. */
interface Part {
  code(v: string, j: number, k: number): string;
  /** What `v` is afterwards, or undefined if the function has left. Only for finding likely pairs. */
  run(v: number, j: number, k: number): number | undefined;
}

/** Python's `%`. */
const remainder = (v: number, k: number) => ((v % k) + k) % k;
const small = (k: number) => 2 + (k % 3);

const STEPS = {
  add: { code: (v, j) => `${v} += ${j}`, run: (v, j) => v + j },
  subtract: { code: (v, j) => `${v} = ${v} - ${j}`, run: (v, j) => v - j },
  mirror: { code: (v, j) => `${v} = ${j} - ${v}`, run: (v, j) => j - v },
  scale: { code: (v, j) => `${v} = ${v} * ${small(j)}`, run: (v, j) => v * small(j) },
  wrap: { code: (v, j) => `${v} = ${v} % ${j + 2}`, run: (v, j) => remainder(v, j + 2) },
  cap: {
    code: (v, j, k) => `if ${v} > ${j}:\n    ${v} = ${k}`,
    run: (v, j, k) => (v > j ? k : v),
  },
  lift: {
    code: (v, j, k) => `if ${v} <= ${j}:\n    ${v} += ${k}`,
    run: (v, j, k) => (v <= j ? v + k : v),
  },
  leave: {
    code: (v, j) => `if ${v} < ${j}:\n    return 0`,
    run: (v, j) => (v < j ? undefined : v),
  },
  skip: {
    code: (v, j) => `if ${v} == ${j}:\n    return 0`,
    run: (v, j) => (v === j ? undefined : v),
  },
} satisfies Record<string, Part>;

const items = (k: number) => Array.from({ length: 2 + (k % 5) }, (_, at) => (at * 7 + k) % 10);

/** A function's last line, by the property that it may violate. Here, leaving is failing. */
const HAZARDS = {
  division: [
    { code: (v, j, k) => `return ${k} // (${v} - ${j})`, run: (v, j) => (v === j ? undefined : v) },
    { code: (v, _, k) => `return ${k} % ${v}`, run: (v) => (v === 0 ? undefined : v) },
  ],
  assertion: [
    { code: (v, j) => `assert ${v} < ${j}`, run: (v, j) => (v < j ? v : undefined) },
    { code: (v, j) => `assert ${v} >= ${j}`, run: (v, j) => (v >= j ? v : undefined) },
    { code: (v, j) => `assert ${v} != ${j}`, run: (v, j) => (v !== j ? v : undefined) },
  ],
  index: [
    {
      code: (v, _, k) => `return [${items(k).join(', ')}][${v}]`,
      run: (v, _, k) => (-items(k).length <= v && v < items(k).length ? v : undefined),
    },
  ],
} satisfies Record<string, Part[]>;

type StepName = keyof typeof STEPS;
export type Hazard = keyof typeof HAZARDS;
/** A kind of program is the steps that it takes before its last line. */
export type Kind = readonly StepName[];

const NAMES = Object.keys(STEPS) as StepName[];
const TWO_STEPS = NAMES.flatMap((first, a) =>
  NAMES.map((second, b) => ({ kind: [first, second], isUnseen: (a + 2 * b) % 5 === 0 })),
);

/** Training has every step, but never the two of an unseen kind in that order. */
export const UNSEEN_KINDS: readonly Kind[] = TWO_STEPS.flatMap((it) =>
  it.isUnseen ? [it.kind] : [],
);
/** Most have one step or none, since a model learns soonest from those. */
export const SEEN_KINDS: readonly Kind[] = [
  ...TWO_STEPS.flatMap((it) => (it.isUnseen ? [] : [it.kind])),
  ...Array.from({ length: 15 }, () => [[], ...NAMES.map((name) => [name])]).flat(),
];

export interface Twin {
  readonly source: string;
  /** The same for two programs that differ only in their names. */
  readonly shape: string;
  readonly name: string;
  readonly variable: string;
  /** The range of inputs that it assumes. */
  readonly least: number;
  readonly most: number;
}

const MAX_NUMBER = 9;
/** On twins that are closer than this, every arm stays at chance, which would test nothing. */
const MIN_CHANGE = 4;

/**
 * Two twins, in a random order. Undefined if they would be alike in failing or not, though the solver
 * has the last word on that.
 */
export function drawPair(random: Random, kind: Kind, hazard: Hazard): Twin[] | undefined {
  const parts: Part[] = [...kind.map((name) => STEPS[name]), random.pick<Part>(HAZARDS[hazard])];
  // The input's two bounds, and then two numbers for each part.
  const numbers = Array.from({ length: 2 + 2 * parts.length }, () => random.between(0, MAX_NUMBER));
  const changedAt = random.between(0, numbers.length - 1);
  const changed = numbers.with(changedAt, random.between(0, MAX_NUMBER));
  if (Math.abs((changed[changedAt] ?? 0) - (numbers[changedAt] ?? 0)) < MIN_CHANGE)
    return undefined;
  const twins = random.shuffled([numbers, changed]);
  if (twins.some(([least = 0, most = 0]) => least >= most)) return undefined;
  if (canFail(parts, numbers) === canFail(parts, changed)) return undefined;
  const [name = '', variable = ''] = random.shuffled([...'bcdfghkmnpstvwxyz']);
  return twins.map((each) => {
    const [least = 0, most = 0] = each;
    const [source, shape] = [
      sourceOf(parts, each, name, variable),
      sourceOf(parts, each, 'f', 'v'),
    ];
    return { source, shape, name, variable, least, most };
  });
}

function canFail(parts: readonly Part[], [least = 0, most = 0, ...rest]: number[]): boolean {
  let values = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return parts.some(({ run }, at) => {
    const results = values.map((v) => run(v, rest[2 * at] ?? 0, rest[2 * at + 1] ?? 0));
    values = results.filter((v) => v !== undefined);
    return at === parts.length - 1 && values.length < results.length;
  });
}

function sourceOf(parts: readonly Part[], [least, most, ...rest]: number[], f: string, v: string) {
  const body = [
    `assume(${least} <= ${v} <= ${most})`,
    ...parts.map(({ code }, at) => code(v, rest[2 * at] ?? 0, rest[2 * at + 1] ?? 0)),
  ];
  return `def ${f}(${v}: int):\n${body.join('\n').replace(/^/gm, '    ')}\n`;
}

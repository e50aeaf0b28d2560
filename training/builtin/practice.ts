// Short programs that do one thing several times over, since a model needs far more examples of
// sorting, slicing and long loops than ordinary programs hold.
import { resolve } from '../../src/core/programs/generator/template.ts';
import { PEOPLE, WORDS } from '../../src/core/programs/generator/words.ts';
import type { Random } from '../../src/core/programs/index.ts';

/** `A` and `B` stand for names, and the longer capitals for what `fill` gives. */
const ON_LISTS = [
  'A = LIST\nA.sort(«||reverse=True»)',
  'A = LIST\nA.sort()',
  'A = LIST\nB = sorted(A«||, reverse=True»)',
  'A = LIST\nprint(sorted(A))',
  'A = LIST\n«A.reverse()|B = A[::-1]|print(A[::-1])|B = list(reversed(A))»',
  'A = LIST\nB = A[SLICE]',
  'A = LIST\nB = A\n«A|B».«sort()|reverse()|pop()|pop(0)|append(DIGIT)|insert(«0|1», DIGIT)»',
  'A = LIST\nprint(«max|min»(A))',
];
const ON_WORDS = [
  'A = WORD\n«B = A[::-1]|print(A[::-1])»',
  'A = WORD\n«B = A[::-1]|print(A[::-1])»',
  'A = WORD\n«B = A[SLICE]|print(A[SLICE])»',
  'A = WORD\nB = A[«0|1|2|-1|-2»]',
];
const LOOPS = [
  'for A in RANGE:\n    print(A«| * DIGIT| + DIGIT|, end=" "»)',
  'B = «0|0|DIGIT»\nfor A in RANGE:\n    B += «A|A|1|DIGIT»\nprint(B)',
  'for A in RANGE:\n    if A % «2|3|4|5» == 0:\n        print(A)',
  'A = «list(RANGE)|[B for B in RANGE]»',
  'A = FROM\nwhile A «<|<=» «9|10|10|11|12|13|15»:\n    A += «1|1|2»\nprint(A)',
];
const SLICES = '«1:|2:|:2|:3|:-1|1:3|1:-1|-2:|::2|0:2|1:4»';

function list(random: Random): string {
  const most = random.pick([9, 9, 9, 20, 50, 99]);
  const length = random.pick([2, 3, 3, 3, 4, 4, 5]);
  const word = () => `"${random.pick(WORDS)}"`;
  const item = random.chance(0.12) ? word : () => `${random.between(0, most)}`;
  return `[${Array.from({ length }, item).join(', ')}]`;
}

function word(random: Random): string {
  const letter = () => random.pick([...'aaeeiioouybcdfghklmnprstvw']);
  const invented = Array.from({ length: random.between(3, 6) }, letter).join('');
  return `"${random.pick([invented, invented, random.pick(WORDS), random.pick(PEOPLE)])}"`;
}

function range(random: Random): string {
  const from = random.pick([1, 1, random.between(0, 30)]);
  const step = random.pick([2, 2, 3, 5]);
  return random.weighted([
    [3, `range(${random.between(9, 17)})`],
    [5, `range(${from}, ${from + random.between(from > 6 ? 3 : 9, from > 6 ? 6 : 15)})`],
    [1, `range(${from}, ${from + step * random.between(3, 8) + random.between(0, 1)}, ${step})`],
    [1, `range(${random.between(9, 13)}, ${random.pick([0, 0, 5, -1])}, -1)`],
  ]);
}

function fill(random: Random, template: string): string {
  const [first = '', second = ''] = random.shuffled([...'abcdfgiklmnprstvwxy']);
  const holes: Record<string, () => string> = {
    A: () => first,
    B: () => second,
    LIST: () => list(random),
    WORD: () => word(random),
    RANGE: () => range(random),
    SLICE: () => resolve(random, SLICES),
    DIGIT: () => `${random.between(1, 9)}`,
    FROM: () => `${random.between(0, 7)}`,
  };
  return resolve(random, template).replace(/\b[A-Z]+\b/g, (hole) => holes[hole]?.() ?? hole);
}

export function practiceProgram(random: Random): { code: string } {
  const templates = random.chance(0.13)
    ? [random.pick(LOOPS)]
    : Array.from({ length: random.between(1, 5) }, () => random.pick([...ON_LISTS, ...ON_WORDS]));
  return { code: templates.map((each) => `${fill(random, each)}\n`).join('') };
}

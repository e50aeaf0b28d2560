// Sums and comparisons on their own. A program's trace has only one in some forty tokens.
import type { Random } from '../../src/programs/random.ts';

const COUNT = 40;

function operand(random: Random): string {
  const whole = (least: number, most: number) => () => `${random.between(least, most)}`;
  return random.weighted([
    [30, whole(0, 10)],
    [25, whole(0, 25)],
    [25, whole(10, 99)],
    [10, () => `${random.between(1, 20) * random.pick([5, 10])}`],
    [3, whole(100, 400)],
    [3, whole(-12, -1)],
    [4, () => `${random.between(0, 15)}.${random.pick([0, 5, 5, 25])}`],
  ])();
}

function operation(random: Random): string {
  const [left, right] = [operand(random), operand(random)];
  const small = random.pick([2, 2, 2, 3, 3, 4, 5, 10, 10, random.between(1, 12)]);
  const comparison = random.pick(['<', '>', '<=', '>=', '==', '!=']);
  return random.weighted([
    [22, `${left}+${right}`],
    [20, `${left}-${right}`],
    [11, `${left}*${small}`],
    [6, `${small}*${right}`],
    [8, `${left}//${small}`],
    [9, `${left}%${small}`],
    [6, `${left}/${random.pick([2, 2, 4, 5, 10])}`],
    [3, `${small * random.between(1, 15)}/${small}`],
    [1, `${random.between(0, 10)}**${random.pick([2, 2, 3])}`],
    [12, `${left}${comparison}${random.chance(0.15) ? left : right}`],
  ]);
}

/** Python expressions, each of one operation. */
export const drill = (random: Random): string[] =>
  Array.from({ length: COUNT }, () => operation(random));

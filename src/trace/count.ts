/** A number with its noun, as in “1 step” and “2,000 steps”. */
export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

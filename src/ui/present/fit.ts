/** Slides are laid out at this size and then magnified, so all type is large at any resolution. */
const STAGE = { width: 720, height: 405 };
const CODE = { smallest: 12, largest: 18, advance: 0.6, leading: 1.5, gutter: 3.4 };

export const zoomFor = (width: number, height: number): number =>
  Math.max(1, Math.min(width / STAGE.width, height / STAGE.height));

/** The largest type in which a program fits a box. One that fits in none scrolls. */
export function codeSize(lines: readonly string[], width: number, height: number): number {
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const fitting = Math.min(
    width / (longest * CODE.advance + CODE.gutter),
    height / (lines.length * CODE.leading),
  );
  return Math.max(CODE.smallest, Math.min(Math.floor(fitting * 2) / 2, CODE.largest));
}

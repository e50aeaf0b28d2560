import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CLAIM_SERIES } from '../../src/research/published/claim-section.ts';
import { sectionsOf } from '../../src/research/published/index.ts';
import { claimFigures } from './claim.ts';
import { shippedWeights } from './experiment.ts';
import { readPublished } from './files.ts';
import { resultsMarkdown } from './markdown.ts';

const published = readPublished();
const sections = sectionsOf(published);

it('has the docs say what results/ does (if not, run `npm run results`)', () => {
  expect(readFileSync('docs/results.md', 'utf8')).toBe(resultsMarkdown(sections));
});

it('shows every result', () => {
  const shown = new Set(sections.flatMap(({ sources }) => sources.map(({ id }) => id)));
  expect(shown).toEqual(new Set(Object.keys(published)));
});

it('has measured the weights that ship', () => {
  const measured = Object.values(published).flatMap(({ weights }) => weights ?? []);
  expect(new Set(measured)).toEqual(new Set([shippedWeights()]));
});

it('widens an interval of the training claim when its seeds disagree', () => {
  const figuresIf = (isRight) =>
    claimFigures(
      [1, 2, 3].flatMap((seed) =>
        Array.from({ length: 600 }, (_, at) => {
          const violates = at % 2 === 0;
          const said = violates === isRight(seed, at);
          return { ...CLAIM_SERIES[0], seed, part: 'seen', pair: `${at >> 1}`, violates, said };
        }),
      ),
    ).figures.map(({ cells: [{ value, interval }] }) => ({
      value,
      width: interval[1] - interval[0],
    }));
  const [steady, recall, alarms] = figuresIf((_, at) => at % 3 > 0);
  const [uneven] = figuresIf((seed) => seed > 1);
  expect([steady, recall, alarms, uneven].map(({ value }) => value * 3)).toEqual([2, 2, 1, 2]);
  expect(steady.width).toBeLessThan(0.1);
  expect(uneven.width).toBe(1);
});

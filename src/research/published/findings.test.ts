import { expect, it } from 'vitest';
import { checkFinding } from './findings.ts';

const cell = (series, value, margin) => ({
  series,
  value,
  interval: [value - margin, value + margin],
  baseline: 0.2,
});
const figure = (id, cells, differences = []) => ({ measure: { id }, cells, differences });
const ALL = {
  a: {
    figures: [
      figure('x', [cell(0, 0.5, 0.08), cell(1, 0.56, 0.08)], [{ ...cell(1, 0.06, 0.02), from: 0 }]),
      figure('y', [cell(0, 0.6, 0.06), cell(1, 0.5, 0.3)]),
    ],
  },
};
const at = (id, series = 0) => ({ of: 'a', id, series });
const check = (figure, is, than) => checkFinding(ALL, { says: '', test: 'Gap', figure, is, than });

it.each([
  [at('x'), 'above', 'baseline', 'agrees', '+30.0 points (+22.0 to +38.0)'],
  [at('x'), 'above', 0.7, 'disagrees', '−20.0 points (−28.0 to −12.0)'],
  // Their own intervals overlap, but the paired one leaves out zero.
  [at('x', 1), 'above', at('x'), 'agrees', '+6.0 points (+4.0 to +8.0)'],
  [at('y'), 'above', at('x', 1), 'unclear', '+4.0 points (−6.0 to +14.0)'],
  [at('x'), 'above', 0.5, 'absent', '0.0 points (−8.0 to +8.0)'],
  [at('x'), 'level', 0.5, 'agrees', '0.0 points (−8.0 to +8.0)'],
  [at('y'), 'level', 0.5, 'disagrees', '+10.0 points (+4.0 to +16.0)'],
  [at('y', 1), 'level', 0.5, 'unclear', '0.0 points (−30.0 to +30.0)'],
])('judges whether %j is %s %j', (figure, is, than, agreement, gap) => {
  expect(check(figure, is, than)).toMatchObject({ agreement, evidence: `Gap: ${gap}.` });
});

it('names a figure that no result has', () => {
  expect(() => check(at('z'), 'above', 0)).toThrow('results/a.json has no z');
});

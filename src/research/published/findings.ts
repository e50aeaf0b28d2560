// Whether our figures agree with a paper's finding. The intervals decide it, and no text does.
import { formatInterval, formatNumber } from '../experiment/format-figures.ts';
import type { Estimate } from '../experiment/statistics.ts';
import { lookUp, type AllPublished, type FigureRef } from './published.ts';

export interface Finding {
  /** What the paper found. */
  readonly says: string;
  /** Our test of it in words, as one thing minus another. */
  readonly test: string;
  readonly figure: FigureRef;
  /** What the finding expects of `figure`, beside `than`. */
  readonly is: 'above' | 'below' | 'level';
  readonly than: FigureRef | 'baseline' | number;
}

export const AGREEMENTS = {
  agrees: 'Agrees',
  disagrees: 'Disagrees',
  absent: 'No effect',
  unclear: 'Can’t tell',
} as const;

export interface CheckedFinding {
  readonly says: string;
  readonly agreement: keyof typeof AGREEMENTS;
  /** The test, with its result. */
  readonly evidence: string;
}

/** An interval that holds zero shows no difference only if it rules out one as large as this. */
const LEVEL_WITHIN = 0.1;

export function checkFinding(all: AllPublished, finding: Finding): CheckedFinding {
  const { says, test, is } = finding;
  const gap = gapIn(all, finding);
  const [low, high] = gap.interval ?? [-1, 1];
  const isLevel = Math.max(-low, high) < LEVEL_WITHIN;
  const found = low > 0 ? 'above' : high < 0 ? 'below' : isLevel ? 'level' : undefined;
  const otherwise = found === 'level' ? 'absent' : 'disagrees';
  const agreement = !found ? 'unclear' : found === is ? 'agrees' : otherwise;
  const { measure } = lookUp(all, finding.figure).figure;
  const points = formatNumber(gap.value, measure, true);
  return {
    says,
    agreement,
    evidence: `${test}: ${points} points (${formatInterval(gap, measure, true)}).`,
  };
}

/** Paired by program if the result has that difference, and otherwise by Newcombe's method. */
function gapIn(all: AllPublished, { figure: ref, than }: Finding): Estimate {
  const { figure, cell } = lookUp(all, ref);
  if (typeof than !== 'object') {
    const value = than === 'baseline' ? (cell.baseline ?? 0) : than;
    return minus(cell, { ...cell, value, interval: [value, value] });
  }
  const other = lookUp(all, than);
  const paired = figure.differences.find(
    ({ series, from }) =>
      other.figure === figure && series === cell.series && from === other.cell.series,
  );
  return paired ?? minus(cell, other.cell);
}

function minus(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  if (!a.interval || !b.interval) return { ...a, value, interval: null };
  const down = Math.hypot(a.value - a.interval[0], b.interval[1] - b.value);
  const up = Math.hypot(a.interval[1] - a.value, b.value - b.interval[0]);
  return { ...a, value, interval: [value - down, value + up] };
}

// The figures of the test of the training claim, from the answers that `npm run train:claim` wrote.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { count } from '../../src/core/text/format.ts';
import { figuresOf, type Figure, type Scored } from '../../src/research/experiment/report.ts';
import type { Estimate } from '../../src/research/experiment/statistics.ts';
import { CLAIM_SERIES, TESTS } from '../../src/research/published/claim-section.ts';
import type { Published } from '../../src/research/published/published.ts';
import { breakdown, mark } from '../../src/study/index.ts';

export interface ClaimAnswer {
  readonly arm: string;
  readonly seed: number;
  readonly condition: string;
  readonly part: string;
  readonly pair: string;
  readonly violates: boolean;
  readonly said: boolean;
}

const MEASURES = [
  ...breakdown('accuracy', TESTS, { of: 'verdicts' }),
  ...breakdown('recall', TESTS, { of: 'verdicts' }),
  ...breakdown('alarms', TESTS, { of: 'verdicts' }),
];

export const readClaimAnswers = (folder: string): ClaimAnswer[] =>
  readdirSync(folder)
    .filter((name) => /-\d+\.jsonl$/.test(name))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line));

export function claimFigures(all: readonly ClaimAnswer[]): Published {
  const answers = CLAIM_SERIES.map(({ arm, condition }) =>
    all.filter((each) => each.arm === arm && each.condition === condition),
  );
  const clusteredBy = (key: 'pair' | 'seed') =>
    figuresOf(
      // Three seeds are three samples of a mean, however many verdicts each gave.
      MEASURES.map((measure) => ({ ...measure, isMean: key === 'seed' })),
      CLAIM_SERIES,
      answers.map((own) => own.map((each) => scored(each, `${each[key]}`))),
    );
  const bySeed = clusteredBy('seed');
  return {
    sample: `${count(new Set(all.map(({ pair }) => pair)).size, 'pair')} of programs`,
    series: [],
    figures: clusteredBy('pair').map((figure, at) => widened(figure, bySeed[at] ?? figure)),
    plots: [],
  };
}

function scored({ part, pair, seed, violates, said }: ClaimAnswer, family: string): Scored {
  const score = {
    [`accuracy/${part}`]: mark(said === violates),
    [`${violates ? 'recall' : 'alarms'}/${part}`]: mark(said),
  };
  const question = `${violates}`;
  return { item: `${family} ${pair}`, family, question, repeat: seed, score, baseline: {} };
}

/** Each interval grows to cover the other figure's too. */
function widened(figure: Figure, other: Figure): Figure {
  const cover = <T extends Estimate>(own: readonly T[], others: readonly T[]) =>
    own.map((each, at): T => {
      const ends = [...(each.interval ?? []), ...(others[at]?.interval ?? [])];
      const [low, high] = [Math.max(Math.min(...ends), -1), Math.min(Math.max(...ends), 1)];
      return { ...each, interval: each.interval && [low, high] };
    });
  return {
    ...figure,
    cells: cover(figure.cells, other.cells),
    differences: cover(figure.differences, other.differences),
  };
}

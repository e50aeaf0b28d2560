// From answers to figures. The page, the terminal and `--json` all show this one structure.
import {
  groupBy,
  STATUSES,
  type AnswerRecord,
  type AnswerScore,
  type AnswerStatus,
  type Measure,
  type Plot,
  type Study,
  type Tally,
} from '../../study/index.ts';
import { conditionsFor } from './experiment.ts';
import type { Results } from './results.ts';
import { difference, estimate, type Cluster, type Estimate } from './statistics.ts';

/** One model under one condition. */
export interface Series {
  /** The model's index in the experiment's `models`. */
  readonly entrant: number;
  readonly condition: string;
  readonly model: string;
  /** Names only what differs between the series: the model, the condition, or both. */
  readonly label: string;
  readonly statuses: Readonly<Record<AnswerStatus, number>>;
}

export interface FigureCell extends Estimate {
  /** The series' index in the report's list. */
  readonly series: number;
  /** What the study's baseline scores on the same questions. */
  readonly baseline: number | null;
}

export interface Figure {
  readonly measure: Measure;
  readonly cells: readonly FigureCell[];
  /** Paired by program: the figure of `series` minus that of `from`. */
  readonly differences: readonly (Estimate & { readonly series: number; readonly from: number })[];
}

export interface Report {
  readonly series: readonly Series[];
  readonly figures: readonly Figure[];
  readonly plots: readonly Plot[];
}

export function report(results: Results, study: Study): Report {
  const series = seriesOf(results, study);
  const answers = series.map((each) => answersOf(results, each));
  const plots = study.plots?.(answers, results.header.experiment.settings ?? {}) ?? [];
  return { series, figures: figuresOf(study.measures, series, answers), plots };
}

/** The part of an answer that figures are made from. */
export type Scored = Pick<
  AnswerRecord,
  'item' | 'family' | 'question' | 'repeat' | 'score' | 'baseline'
>;

type SeriesId = Pick<Series, 'entrant' | 'condition'>;

/** `answers` has each series' own. A measure that none of them counts towards is left out. */
export function figuresOf(
  measures: readonly Measure[],
  series: readonly SeriesId[],
  answers: readonly (readonly Scored[])[],
): Figure[] {
  const items = answers.map((each) => groupBy(each, ({ item }) => item));
  const figures = measures.map((measure) =>
    measure.between ? gapFigure(measure, measure.between, items) : figureOf(measure, series, items),
  );
  return figures.filter(({ cells }) => cells.length > 0);
}

/** For each series, the answers about each item. */
type AnswersByItem = readonly (readonly (readonly Scored[])[])[];

function figureOf(measure: Measure, series: readonly SeriesId[], items: AnswersByItem): Figure {
  const { isMean } = measure;
  const tallies = items.map((each) => byFamily(measure, each, ownScore));
  const cells = tallies.flatMap((families, index) => {
    const found = estimate([...families.values()], isMean);
    const baselineTallies = byFamily(measure, items[index] ?? [], baselineOf);
    const baseline = estimate([...baselineTallies.values()], isMean)?.value ?? null;
    return found ? { series: index, ...found, baseline } : [];
  });
  const differences = pairsOf(series).flatMap(([from, to]) => {
    const found = difference(paired(tallies[from], tallies[to]), isMean);
    return found ? { series: to, from, ...found } : [];
  });
  return { measure, cells, differences };
}

function gapFigure(measure: Measure, ids: readonly string[], items: AnswersByItem): Figure {
  const cells = items.flatMap((answers, series) => {
    const gap = (scoreOf: Scorer) => {
      const [from, to] = ids.map((id) => byFamily({ ...measure, id }, answers, scoreOf));
      return difference(paired(from, to));
    };
    const found = gap(ownScore);
    return found ? { series, ...found, baseline: gap(baselineOf)?.value ?? null } : [];
  });
  return { measure, cells, differences: [] };
}

const paired = (from?: Map<string, Cluster>, to?: Map<string, Cluster>): [Cluster, Cluster][] =>
  [...(from ?? [])].map(([family, tally]) => [tally, to?.get(family) ?? [0, 0]]);

export const answersOf = ({ answers }: Results, { entrant, condition }: SeriesId): AnswerRecord[] =>
  answers.filter((answer) => answer.entrant === entrant && answer.condition === condition);

/** The answers that a figure is computed from, and the mistakes among them. */
export function answersBehind(measure: Measure, answers: readonly AnswerRecord[]) {
  const ids = measure.between ?? [measure.id];
  const all = answers.filter(({ score, status }) =>
    measure.tally ? status !== 'failed' : ids.some((id) => (score[id]?.[1] ?? 0) > 0),
  );
  const faults = all.filter(({ score, status }) => {
    const [right = 0, of = 0] = score[measure.id] ?? [];
    if (measure.tally || measure.isMean || measure.between) return status !== 'right';
    return measure.countsFaults ? right > 0 : right < of;
  });
  return { all, faults };
}

function seriesOf(results: Results, study: Study): Series[] {
  const { models, conditions } = results.header.experiment;
  const names = models.map(({ model, name }, entrant) => {
    const answer = results.answers.find((each) => each.entrant === entrant);
    return answer ? [answer.model, answer.quantization].filter(Boolean).join(' ') : (name ?? model);
  });
  return models.flatMap((spec, entrant) =>
    conditionsFor(spec, conditions, study).map((condition) => {
      const name = names[entrant] ?? spec.model;
      const model = names.indexOf(name) < entrant ? `${name} (${entrant + 1})` : name;
      const answers = answersOf(results, { entrant, condition });
      const countOf = (status: AnswerStatus) => answers.filter((it) => it.status === status).length;
      const counts = STATUSES.map((status) => [status, countOf(status)]);
      const label = [
        ...(models.length > 1 ? [model] : []),
        ...(conditions.length > 1 || models.length === 1 ? [study.conditions[condition]] : []),
      ].join(', ');
      return { entrant, condition, model, label, statuses: Object.fromEntries(counts) };
    }),
  );
}

/** Pairs each series with the same model's first condition, and with the first model. */
function pairsOf(series: readonly SeriesId[]): [from: number, to: number][] {
  return series.flatMap(({ entrant, condition }, to) => {
    const firsts = [
      series.findIndex((each) => each.entrant === entrant),
      series.findIndex((each) => each.condition === condition),
    ];
    return firsts.filter((from) => from < to).map((from): [number, number] => [from, to]);
  });
}

type Scorer = (answer: Scored, measure: Measure) => AnswerScore;

const ownScore: Scorer = ({ score }) => score;

/** A baseline is counted only where the model is, so that the two face the same questions. */
const baselineOf: Scorer = ({ score, baseline }, measure) =>
  (measure.tally ? Object.keys(score).length > 0 : measure.id in score) ? baseline : {};

function byFamily(
  measure: Measure,
  items: readonly (readonly Scored[])[],
  scoreOf: Scorer,
): Map<string, Cluster> {
  const families = new Map<string, Cluster>();
  for (const answers of items) {
    const [right, of] = tallyOf(measure, answers, scoreOf);
    if (of === 0) continue;
    const repeats = groupBy(answers, ({ repeat }) => repeat);
    const once =
      repeats.length > 1
        ? Math.max(...repeats.map((each) => tallyOf(measure, each, scoreOf)[1]))
        : of;
    const family = answers[0]?.family ?? '';
    const [before = 0, total = 0, distinct = 0] = families.get(family) ?? [];
    // A measure such as pass@5 has nothing to count in a single repeat.
    families.set(family, [before + right, total + of, distinct + (once || of)]);
  }
  return families;
}

/** The answers are all about one item. */
function tallyOf(measure: Measure, answers: readonly Scored[], scoreOf: Scorer): Tally {
  const tallies = measure.tally
    ? [measure.tally(answers.map((each) => ({ ...each, score: scoreOf(each, measure) })))]
    : answers.map((each) => scoreOf(each, measure)[measure.id]);
  return tallies.reduce<Tally>(([a, b], [right, of] = [0, 0]) => [a + right, b + of], [0, 0]);
}

/** Both answers to each question that two series scored differently. */
export function disagreements(
  { id, tally }: Measure,
  these: readonly AnswerRecord[],
  those: readonly AnswerRecord[],
): AnswerRecord[] {
  const markOf = ({ score, status }: AnswerRecord) => `${tally ? status : score[id]}`;
  const pairs = groupBy([...those, ...these], ({ item, question, repeat }) =>
    JSON.stringify([item, question, repeat]),
  );
  return pairs.filter(([a, b]) => a && b && markOf(a) !== markOf(b)).flat();
}

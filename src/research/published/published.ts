// The figures that Lockstep publishes. `npm run results` writes each to results/ID.json.
import type { Report } from '../experiment/report.ts';

export interface Published extends Report {
  /** The sample, such as "150 programs of cruxeval". */
  readonly sample: string;
  /** For the built-in model: the start of the SHA-256 of the file that was measured. */
  readonly weights?: string;
}

/** By id. */
export type AllPublished = Readonly<Record<string, Published>>;

/** One model under one condition, in one published result. */
export interface SeriesRef {
  readonly of: string;
  /** The series' index in that result. By default, the first. */
  readonly series?: number;
}

export interface FigureRef extends SeriesRef {
  readonly id: string;
}

/** Throws if there is no such figure. */
export function lookUp(all: AllPublished, { of, id, series = 0 }: FigureRef) {
  const figure = all[of]?.figures.find(({ measure }) => measure.id === id);
  const cell = figure?.cells.find((each) => each.series === series);
  if (!figure || !cell) throw new Error(`results/${of}.json has no ${id} for series ${series}.`);
  return { figure, cell };
}

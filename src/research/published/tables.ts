// A table of published figures, which may set several results side by side.
import type { Measure } from '../../study/index.ts';
import { formatCount, formatInterval, formatValue } from '../experiment/format-figures.ts';
import type { FigureCell } from '../experiment/report.ts';
import type { AllPublished, SeriesRef } from './published.ts';

export interface TableSpec {
  readonly title: string;
  /** By their headings. */
  readonly columns: Readonly<Record<string, SeriesRef>>;
  /** Measures' ids by their headings, or else the prefix that all of a breakdown's ids have. */
  readonly rows: Readonly<Record<string, string>> | string;
  readonly showsBaseline?: boolean;
}

export interface TableRow {
  readonly title: string;
  readonly measure: Measure;
  /** One for each column. A series may have had nothing to count. */
  readonly cells: readonly (FigureCell | undefined)[];
}

export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly TableRow[];
}

export function tableOf(
  all: AllPublished,
  { title, columns, rows, showsBaseline }: TableSpec,
): Table {
  const refs = Object.values(columns);
  const measures = refs.flatMap(({ of }) => all[of]?.figures.map(({ measure }) => measure) ?? []);
  const inBreakdown = (prefix: string) =>
    measures
      .filter(({ id }) => id.startsWith(`${prefix}/`))
      .map((it) => [it.title, it.id] as const);
  const ids = new Map(typeof rows === 'string' ? inBreakdown(rows) : Object.entries(rows));

  function rowOf([heading, id]: readonly [string, string]): TableRow {
    const measure = measures.find((each) => each.id === id);
    if (!measure) throw new Error(`“${title}” needs ${id}, and no result has it.`);
    const cells = refs.map(({ of, series = 0 }) => {
      const figure = all[of]?.figures.find((each) => each.measure.id === id);
      const cell = figure?.cells.find((each) => each.series === series);
      return cell && { ...cell, baseline: showsBaseline ? cell.baseline : null };
    });
    return { title: heading, measure, cells };
  }

  return { title, columns: Object.keys(columns), rows: [...ids].map(rowOf) };
}

/** Such as "78.6% (72.3 to 83.8)", and "970 steps, baseline 2.1%". */
export function cellText(cell: FigureCell, measure: Measure): [figure: string, note: string] {
  const baseline =
    cell.baseline === null ? '' : `, baseline ${formatValue(cell.baseline, measure)}`;
  return [
    `${formatValue(cell.value, measure)} (${formatInterval(cell, measure)})`,
    formatCount(cell, measure) + baseline,
  ];
}

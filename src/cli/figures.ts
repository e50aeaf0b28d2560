// An experiment's report, for a terminal or for a script.
import { groupBy } from '../experiment/group.ts';
import type { Figure, Report } from '../experiment/report.ts';
import type { Header } from '../experiment/results.ts';
import type { Study } from '../experiment/study.ts';
import {
  countOf,
  curveName,
  intervalOf,
  markOf,
  statusesOf,
  valueOf,
  written,
} from '../experiment/wording.ts';
import { count } from '../text/amounts.ts';

const MOST_OMISSIONS = 20;

export const figuresJson = (
  { data, programs, omitted }: Header,
  { series, figures, plots }: Report,
) => ({
  data,
  programs,
  omitted,
  series,
  plots,
  figures: figures.map(({ measure: { id, title, group }, ...rest }) => ({
    id,
    title,
    group,
    ...rest,
  })),
});

export function figuresText(header: Header, study: Study, report: Report): string[] {
  const { data, programs, omitted } = header;
  const outcomes = report.series.map((series) => {
    const counts = statusesOf(series).map(({ text }) => text);
    return `${series.model}, ${study.conditions[series.condition]}: ${counts.join(', ')}`;
  });
  const tables = groupBy(report.figures, ({ measure }) => measure.group).map((figures) => [
    '',
    ...aligned([
      [figures[0]?.measure.group ?? '', '', 'Figure', '95% interval', 'Count', 'Baseline'],
      ...figures.flatMap((figure) => rowsOf(figure, report)),
    ]),
  ]);
  const marks = report.plots.map(({ x, y, curves }) => [
    '',
    ...aligned([
      ['At the budget', x, y],
      ...curves.map((curve) => [curveName(curve, report.series), ...markOf(curve)]),
    ]),
  ]);
  const left = omitted.slice(0, MOST_OMISSIONS).map(({ where, reason }) => `  ${where}: ${reason}`);
  const more = omitted.length - left.length;
  return [
    `${study.title}: ${count(programs, 'program')} of ${data.name} (SHA-256 ${data.hash.slice(0, 12)}…)`,
    ...outcomes,
    ...marks.flat(),
    ...tables.flat(),
    '',
    `Baseline: ${study.baseline}.`,
    ...(left.length > 0 ? ['', 'Left out:', ...left] : []),
    ...(more > 0 ? [`  …and ${more} more, listed in the first line of the results.`] : []),
  ];
}

function rowsOf({ measure, cells, differences }: Figure, { series }: Report): string[][] {
  return [
    ...cells.map((cell, at) => [
      at === 0 ? measure.title : '',
      series[cell.series]?.label ?? '',
      valueOf(cell.value, measure),
      intervalOf(cell, measure),
      countOf(cell, measure),
      valueOf(cell.baseline, measure),
    ]),
    ...(measure.group ? [] : differences).map((each) => [
      '',
      `${series[each.series]?.label} − ${series[each.from]?.label}`,
      written(each.value, measure, true),
      intervalOf(each, measure, true),
      `${count(each.programs, 'pair')}`,
    ]),
  ];
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const width = (at: number) => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(width(at)))
      .join('  ')
      .trimEnd(),
  );
}

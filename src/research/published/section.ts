// A section of the results, which the page and docs/results.md both show.
import type { Plot } from '../../study/index.ts';
import type { Series } from '../experiment/report.ts';
import { checkFinding, type CheckedFinding, type Finding } from './findings.ts';
import type { AllPublished } from './published.ts';
import { tableOf, type Table, type TableSpec } from './tables.ts';

export interface SectionSpec {
  readonly title: string;
  /** A line to each paragraph. It gives no measured figure, so that a new run seldom outdates it. */
  readonly about: string;
  readonly tables: readonly TableSpec[];
  readonly paper?: { readonly name: string; readonly findings: readonly Finding[] };
}

export interface Section {
  readonly title: string;
  readonly about: readonly string[];
  /** Each result that it draws on: its id, its sample and its model. */
  readonly sources: readonly { readonly id: string; readonly text: string }[];
  readonly tables: readonly Table[];
  readonly plots: readonly { readonly plot: Plot; readonly series: readonly Series[] }[];
  readonly paper?: { readonly name: string; readonly findings: readonly CheckedFinding[] };
}

export function sectionOf(
  all: AllPublished,
  { title, about, tables, paper }: SectionSpec,
): Section {
  const ids = new Set(tables.flatMap(({ columns }) => Object.values(columns).map(({ of }) => of)));
  const results = [...ids].map((id) => {
    if (!all[id]) throw new Error(`There is no results/${id}.json.`);
    return { id, ...all[id] };
  });
  return {
    title,
    about: about.split('\n'),
    sources: results.map(({ id, sample, series, weights }) => ({
      id,
      text: series[0] && !weights ? `${sample}, by ${series[0].model}` : sample,
    })),
    tables: tables.map((each) => tableOf(all, each)),
    plots: results.flatMap(({ plots, series }) => plots.map((plot) => ({ plot, series }))),
    paper: paper && { ...paper, findings: paper.findings.map((each) => checkFinding(all, each)) },
  };
}

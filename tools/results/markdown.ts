// Writes docs/results.md from the published figures.
import { curveName, formatMark } from '../../src/research/experiment/format-figures.ts';
import { AGREEMENTS } from '../../src/research/published/findings.ts';
import { INTRODUCTION } from '../../src/research/published/index.ts';
import type { Section } from '../../src/research/published/section.ts';
import { cellText, type Table } from '../../src/research/published/tables.ts';

const OPENING = `<!-- Written by \`npm run results\`, from results/ and src/research/published/. -->

# Results

${INTRODUCTION} **Lab › Results** shows them with charts.

[Studies](researchers/studies.md) defines the measures, and says
[how to measure them again](researchers/studies.md#publishing-results). Speeds are in
[Benchmarks](benchmarks.md).`;

export const resultsMarkdown = (sections: readonly Section[]): string =>
  `${[OPENING, ...sections.flatMap(paragraphsOf)].join('\n\n')}\n`;

function paragraphsOf({ title, about, sources, tables, plots, paper }: Section): string[] {
  const findings = paper?.findings.map(
    ({ says, agreement, evidence }) => `- ${says} **${AGREEMENTS[agreement]}.** ${evidence}`,
  );
  return [
    `## ${title}`,
    ...about,
    `Measured on ${sources.map(({ id, text }) => `${text} (\`${id}\`)`).join('; ')}.`,
    ...tables.map(figureTable),
    ...plots.map(({ plot: { x, y, curves }, series }) =>
      table([
        ['At the budget', x, y],
        ...curves.map((curve) => [curveName(curve, series), ...formatMark(curve)]),
      ]),
    ),
    ...(paper && findings ? [`Beside ${paper.name}:`, findings.join('\n')] : []),
  ];
}

const figureTable = ({ title, columns, rows }: Table): string =>
  table([
    [title, ...columns],
    ...rows.map(({ title: heading, measure, cells }) => [
      heading,
      ...cells.map((cell) => (cell ? cellText(cell, measure).join(' of ') : '–')),
    ]),
  ]);

const table = ([head = [], ...rows]: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

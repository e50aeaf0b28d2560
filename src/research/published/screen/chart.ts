import { dot, gridX, plot, ruleY, text } from '@observablehq/plot';
import { formatValue } from '../../experiment/format-figures.ts';
import { asImage, CHART_STYLE, colourOf } from '../../lab/screen/charts.ts';
import type { Table } from '../tables.ts';

const [LINE, GAP] = [16, 12];
const CHARACTER = 6.3;
const MAX_LABEL = 18;

/** Each figure as a dot on its interval, with a line for each column in each of the table's rows. */
export function drawTable({ title, columns, rows }: Table, width: number): SVGSVGElement {
  const rowHeight = columns.length * LINE + GAP;
  const points = rows.flatMap(({ measure, cells }, row) =>
    cells.flatMap((cell, column) => {
      if (!cell) return [];
      const [low, high] = cell.interval ?? [cell.value, cell.value];
      const y = row * rowHeight + GAP / 2 + (column + 0.5) * LINE;
      return { ...cell, y, low, high, column, label: formatValue(cell.value, measure) };
    }),
  );
  const colour = (point: { column: number }) => colourOf(point.column);
  const longest = Math.max(...rows.map((row) => row.title.length));
  const baselines = points.filter(({ baseline }) => baseline !== null);
  const chart = plot({
    width,
    height: rows.length * rowHeight + 26,
    marginTop: 0,
    marginBottom: 26,
    marginLeft: 22 + CHARACTER * Math.min(longest, MAX_LABEL),
    marginRight: 56,
    style: CHART_STYLE,
    ariaLabel: `${title}: a chart of the figures in the table`,
    x: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: '.0%', tickSize: 0, label: null },
    y: { domain: [rows.length * rowHeight, 0], axis: null },
    marks: [
      gridX([0, 0.25, 0.5, 0.75, 1]),
      ruleY(
        rows.slice(1).map((_, at) => (at + 1) * rowHeight),
        { strokeOpacity: 0.12 },
      ),
      text(rows, {
        y: (_, row) => (row + 0.5) * rowHeight,
        text: 'title',
        frameAnchor: 'left',
        textAnchor: 'end',
        lineWidth: 10,
        dx: -12,
      }),
      ruleY(points, { y: 'y', x1: 'low', x2: 'high', stroke: colour, strokeWidth: 2 }),
      text(baselines, { x: 'baseline', y: 'y', text: () => '┃' }),
      dot(points, { x: 'value', y: 'y', fill: colour, r: 4.5 }),
      text(points, { y: 'y', text: 'label', frameAnchor: 'right', dx: 54 }),
    ],
  });
  return asImage(chart as SVGSVGElement);
}

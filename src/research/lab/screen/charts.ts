import { barX, dot, gridX, gridY, line, plot, ruleY, text, tickX } from '@observablehq/plot';
import type { Curve, Plot } from '../../../study/index.ts';
import { saveFile, slug } from '../../../ui/controls/save-file.ts';
import {
  curveName,
  formatCount,
  formatInterval,
  formatValue,
} from '../../experiment/format-figures.ts';
import type { Figure, FigureCell, Series } from '../../experiment/report.ts';

/** These are distinct in both themes. Each bar is labelled too. */
const COLOURS = [
  '#e0902f',
  '#4f8fd6',
  '#3fa58a',
  '#b47bd6',
  '#d6697b',
  '#8c9a3c',
  '#8a93a3',
  '#b9805a',
];
export const colourOf = (series: number): string => COLOURS[series % COLOURS.length] ?? '';

export interface Bar {
  readonly figure: Figure;
  readonly cell: FigureCell;
}

export const CHART_STYLE = {
  fontSize: '12px',
  fontFamily: 'Inter Variable, Helvetica, Arial, sans-serif',
};
const ROW = 24;
const CHARACTER = 6.4;
const MAX_LABEL = 34;
const DASHES = ['5 4', '1.5 3'];
const LEGEND_ROW = 18;

/** Shares as bars, each with its interval and its baseline, under their measures' titles. */
export function drawBars(
  figures: readonly Figure[],
  series: readonly Series[],
  width: number,
  onpick?: (bar: Bar) => void,
): SVGSVGElement {
  const bars = figures.flatMap((figure) => figure.cells.map((cell): Bar => ({ figure, cell })));
  const rowOf = ({ figure, cell }: Bar) => `${figure.measure.id} ${cell.series}`;
  const labelOf = ({ cell }: Bar) => {
    const label = series.length > 1 ? (series[cell.series]?.label ?? '') : '';
    return label.length > MAX_LABEL ? `…${label.slice(1 - MAX_LABEL)}` : label;
  };
  const domain = figures.flatMap((figure) => [
    figure.measure.id,
    ...figure.cells.map((cell) => rowOf({ figure, cell })),
  ]);
  const marginLeft = 12 + CHARACTER * Math.max(...bars.map((bar) => labelOf(bar).length));
  const percent = (share: number | null | undefined) => (share ?? NaN) * 100;

  const chart = plot({
    width,
    height: domain.length * ROW + 46,
    marginTop: 2,
    marginBottom: 44,
    marginLeft,
    marginRight: 52,
    style: CHART_STYLE,
    ariaLabel: 'A chart of the figures in the table',
    x: {
      domain: [0, 100],
      ticks: 5,
      label: 'Percent    ─ 95% interval    ┃ baseline',
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    y: { type: 'band', domain, axis: null, padding: 0.2 },
    marks: [
      gridX({ ticks: 5 }),
      barX(bars, {
        x: ({ cell }: Bar) => percent(cell.value),
        y: rowOf,
        fill: ({ cell }: Bar) => colourOf(cell.series),
      }),
      ruleY(bars, {
        y: rowOf,
        x1: ({ cell }: Bar) => percent(cell.interval?.[0]),
        x2: ({ cell }: Bar) => percent(cell.interval?.[1]),
        strokeWidth: 1.5,
      }),
      tickX(bars, { x: ({ cell }: Bar) => percent(cell.baseline), y: rowOf, strokeWidth: 3 }),
      text(figures, {
        y: ({ measure }: Figure) => measure.id,
        text: ({ measure }: Figure) => measure.title,
        frameAnchor: 'left',
        dx: 12 - marginLeft,
        dy: 2,
        fontWeight: 600,
      }),
      text(bars, { y: rowOf, text: labelOf, frameAnchor: 'left', textAnchor: 'end', dx: -6 }),
      text(bars, {
        y: rowOf,
        text: ({ figure, cell }: Bar) => formatValue(cell.value, figure.measure),
        frameAnchor: 'right',
        dx: 48,
      }),
      // The whole row takes the click, so that a bar of zero can be opened too.
      barX(bars, {
        x: 100,
        y: rowOf,
        fill: '#000',
        fillOpacity: 0,
        className: 'targets',
        title: ({ figure: { measure }, cell }: Bar) =>
          `${formatInterval(cell, measure)}, of ${formatCount(cell, measure)}`,
      }),
    ],
  }) as SVGSVGElement;

  chart.querySelectorAll('.targets rect').forEach((target, index) => {
    target.addEventListener('click', () => bars[index] && onpick?.(bars[index]));
  });
  return asImage(chart);
}

/** Each series has its own colour. Reference lines are dashed, in the colour of the text. */
export function drawCurves(
  { x, y, curves }: Plot,
  series: readonly Series[],
  width: number,
): SVGSVGElement {
  const references = curves.filter(({ of }) => typeof of === 'string');
  const colour = ({ of }: Curve) => (typeof of === 'number' ? colourOf(of) : 'currentColor');
  const legend = curves.length * LEGEND_ROW;
  const marks = curves.flatMap((curve, at) => {
    const reference = references.indexOf(curve);
    const [stroke, sample] = [colour(curve), ['╌╌', '┈┈'][reference] ?? '━━'];
    const place = { frameAnchor: 'bottom-left', dy: 58 + at * LEGEND_ROW } as const;
    return [
      line(curve.points, {
        stroke,
        strokeWidth: reference < 0 ? 2.5 : 1.5,
        strokeDasharray: DASHES[reference],
        curve: curve.interval ? 'linear' : 'step-after',
      }),
      dot([curve.mark], { fill: stroke, r: 4 }),
      text([sample], { ...place, fill: stroke }),
      text([curveName(curve, series)], { ...place, dx: 32 }),
    ];
  });
  const chart = plot({
    width,
    height: 300 + legend,
    marginTop: 28,
    marginBottom: 48 + legend,
    style: CHART_STYLE,
    ariaLabel: `${y}, against ${x.toLowerCase()}. The table has each line’s figure at the budget.`,
    x: { label: x, labelAnchor: 'center', labelArrow: 'none', labelOffset: 36, zero: true },
    y: { label: y, labelArrow: 'none', zero: true },
    marks: [gridY(), ...marks],
  });
  return asImage(chart as SVGSVGElement);
}

/** Makes a chart a single image to a screen reader, since the table beside it has the figures. */
export function asImage(chart: SVGSVGElement): SVGSVGElement {
  chart.setAttribute('role', 'img');
  for (const group of chart.querySelectorAll('g[aria-label]')) group.removeAttribute('aria-label');
  return chart;
}

/** Downloads a chart as an SVG file, on white whatever the page's theme. */
export function saveChart(title: string, chart: SVGSVGElement): void {
  Object.assign(chart.style, { color: '#1d2433', background: '#ffffff' });
  saveFile(`${slug(title)}.svg`, new XMLSerializer().serializeToString(chart), 'image/svg+xml');
}

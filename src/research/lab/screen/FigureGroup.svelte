<script lang="ts">
  import { count } from '../../../core/text/format.ts';
  import {
    formatCount,
    formatInterval,
    formatNumber,
    formatValue,
  } from '../../experiment/format-figures.ts';
  import type { Figure } from '../../experiment/report.ts';
  import type { OpenExperiment } from '../open-experiment.svelte.ts';
  import { drawBars, saveChart, type Bar } from './charts.ts';
  import './figures.css';

  let { opened, figures }: { opened: OpenExperiment; figures: readonly Figure[] } = $props();

  const { series } = $derived(opened.report);
  const title = $derived(figures[0]?.measure.group ?? 'Figures');
  const shares = $derived(figures.filter(({ measure }) => !measure.isMean && !measure.between));
  let width = $state(0);

  function open(at: number, { measure }: Figure, from = -1) {
    if (series[at]) opened.browse({ series: series[at], measure, against: series[from] });
  }

  function draw(box: HTMLElement) {
    const onpick = ({ figure, cell }: Bar) => open(cell.series, figure);
    if (width > 0 && shares.length > 0)
      box.replaceChildren(drawBars(shares, series, width, onpick));
  }

  const save = () => saveChart(title, drawBars(shares, series, 720));
</script>

<section class="card figures" aria-label={title}>
  <header>
    <h2>{title}</h2>
    {#if shares.length > 0}<button class="quiet" onclick={save}>Save the chart as SVG</button>{/if}
  </header>
  <div class="chart" hidden={shares.length === 0} bind:clientWidth={width} {@attach draw}></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" tabindex="0">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each ['Figure', '95% interval', 'Baseline', 'Count'] as name (name)}<th scope="col">
              {name}
            </th>{/each}
        </tr>
      </thead>
      {#each figures as figure (figure.measure.id)}
        {const { measure, cells, differences } = $derived(figure)}
        <tbody>
          {#if series.length > 1}
            <tr><th class="measure" scope="rowgroup" colspan="5">{measure.title}</th></tr>
          {/if}
          {#each cells as cell (cell.series)}
            <tr>
              <th scope="row">
                <button class="link" onclick={() => open(cell.series, figure)}>
                  {series.length > 1 ? series[cell.series]?.label : measure.title}
                </button>
              </th>
              <td><b>{formatValue(cell.value, measure)}</b></td>
              <td>{formatInterval(cell, measure)}</td>
              <td>{formatValue(cell.baseline, measure)}</td>
              <td class="muted">{formatCount(cell, measure)}</td>
            </tr>
          {/each}
          {#each measure.group ? [] : differences as each, index (index)}
            <tr class="muted">
              <th scope="row">
                <button class="link" onclick={() => open(each.series, figure, each.from)}>
                  {series[each.series]?.label} − {series[each.from]?.label}
                </button>
              </th>
              <td>{formatNumber(each.value, measure, true)}</td>
              <td>{formatInterval(each, measure, true)}</td>
              <td></td>
              <td>{count(each.programs, 'pair')}</td>
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: 4px 24px;
  }

  header {
    grid-column: 1 / -1;
  }

  .chart :global(.targets rect) {
    cursor: pointer;
  }

  .chart :global(.targets rect:hover) {
    fill: var(--text);
    fill-opacity: 0.08;
  }

  [hidden] + .scroller {
    grid-column: 1 / -1;
  }

  td,
  thead th {
    white-space: nowrap;
  }

  tbody th {
    min-width: 130px;
  }

  tbody .measure,
  b {
    font-weight: 600;
  }

  th button {
    text-align: left;
    white-space: normal;
  }

  @media (max-width: 1000px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

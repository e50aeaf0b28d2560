<script lang="ts">
  import { colourOf } from '../../lab/screen/charts.ts';
  import '../../lab/screen/figures.css';
  import { cellText, type Table } from '../tables.ts';
  import { drawTable } from './chart.ts';

  let { table }: { table: Table } = $props();

  const { title, columns, rows } = $derived(table);
  const hasBaseline = $derived(
    rows.some(({ cells }) => cells.some((cell) => cell && cell.baseline !== null)),
  );
  let width = $state(0);

  function draw(box: HTMLElement) {
    if (width > 0) box.replaceChildren(drawTable(table, width));
  }
</script>

<section class="card figures" aria-label={title}>
  <h3>{title}</h3>
  <p class="muted wrapping-row">
    {#each columns as column, at (column)}
      <span><span style:color={colourOf(at)} aria-hidden="true">●</span> {column}</span>
    {/each}
    {#if hasBaseline}<span><span class="mark" aria-hidden="true">┃</span> Baseline</span>{/if}
  </p>
  <div bind:clientWidth={width} {@attach draw}></div>
  <details>
    <summary class="muted">Intervals and counts</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroller" tabindex="0">
      <table>
        <thead>
          <tr>
            <td></td>
            {#each columns as column (column)}<th scope="col">{column}</th>{/each}
          </tr>
        </thead>
        {#each rows as { title: heading, measure, cells } (heading)}
          <tbody>
            <tr>
              <th scope="row">{heading}</th>
              {#each cells as cell, at (at)}
                {const [figure, note] = $derived(cell ? cellText(cell, measure) : ['–', ''])}
                <td>{figure}<br /><span class="muted">{note}</span></td>
              {/each}
            </tr>
          </tbody>
        {/each}
      </table>
    </div>
  </details>
</section>

<style>
  h3 {
    margin: 2px 0;
    font-size: 15px;
  }

  p {
    gap: 0 14px;
    margin-bottom: 6px;
    font-size: 13px;
  }

  .mark {
    color: var(--text);
  }

  summary {
    font-size: 13px;
    cursor: pointer;
  }

  td {
    white-space: nowrap;
  }
</style>

<script lang="ts">
  import PlotCard from '../../lab/screen/PlotCard.svelte';
  import { AGREEMENTS } from '../findings.ts';
  import type { Section } from '../section.ts';
  import TableCard from './TableCard.svelte';

  let { section, id }: { section: Section; id: string } = $props();

  const { title, about, sources, tables, plots, paper } = $derived(section);
</script>

<section {id} aria-label={title} tabindex="-1">
  <h2>{title}</h2>
  {#each about as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  <p class="muted sources">
    Measured on {[...new Set(sources.map(({ text }) => text))].join('; ')}.
  </p>
  <div class={['cards', { narrow: tables.length > 6 }]}>
    {#each tables as table (table)}<TableCard {table} />{/each}
    {#each plots as each (each)}<PlotCard {...each} />{/each}
    {#if paper}
      <div class="card paper">
        <h3>Beside {paper.name}</h3>
        <ul class="plain-list">
          {#each paper.findings as { says, agreement, evidence } (says)}
            <li>
              <b class={agreement}>{AGREEMENTS[agreement]}</b>
              <p>{says} <span class="muted">{evidence}</span></p>
            </li>
          {/each}
        </ul>
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-top: 18px;
    outline: none;
  }

  section > p {
    max-width: 100ch;
  }

  h2 {
    font-size: 21px;
    letter-spacing: -0.01em;
  }

  h3 {
    margin: 2px 0;
    font-size: 15px;
  }

  .sources {
    margin-bottom: 6px;
    font-size: 13px;
  }

  .cards {
    --least: 440px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--least)), 1fr));
    gap: 12px;
  }

  .narrow {
    --least: 320px;
  }

  .paper {
    padding: 10px 18px 12px;
  }

  /* It takes a whole row, unless a row has room left. */
  .paper:nth-child(odd) {
    grid-column: 1 / -1;
  }

  li {
    display: grid;
    grid-template-columns: 82px minmax(0, 1fr);
    gap: 10px;
    align-items: baseline;
    padding-block: 5px;
  }

  li span {
    display: block;
    font-size: 13px;
  }

  b {
    padding: 1px 0;
    border-radius: 6px;
    background: color-mix(in srgb, var(--text) 8%, transparent);
    font-size: 13px;
    font-weight: 600;
    text-align: center;
  }

  .agrees {
    background: var(--good-wash);
    color: var(--good);
  }

  .disagrees {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>

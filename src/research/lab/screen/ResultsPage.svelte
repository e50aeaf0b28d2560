<script lang="ts">
  import { count } from '../../../core/text/format.ts';
  import { groupBy } from '../../../study/index.ts';
  import type { ModelSession } from '../../../ui/model/model-session.svelte.ts';
  import { statusCounts } from '../../experiment/format-figures.ts';
  import { failureReasons } from '../../experiment/progress.ts';
  import { titleOf, type OpenExperiment } from '../open-experiment.svelte.ts';
  import AnswerBrowser from './AnswerBrowser.svelte';
  import { colourOf } from './charts.ts';
  import FigureGroup from './FigureGroup.svelte';
  import PlotCard from './PlotCard.svelte';
  import ResultsMenu from './ResultsMenu.svelte';
  import RunControl from './RunControl.svelte';
  import SkippedList from './SkippedList.svelte';

  let { opened, session }: { opened: OpenExperiment; session: ModelSession } = $props();

  const { stored, study, report, results } = $derived(opened);
  const { experiment, data, programs, omitted } = $derived(stored.header);
  const groups = $derived(groupBy(report.figures, ({ measure }) => measure.group));
  const failures = $derived(failureReasons(results.answers));
  const python = $derived(results.answers[0]?.python);
</script>

<svelte:head><title>{titleOf(stored)} · Lockstep</title></svelte:head>

<main class="page">
  <header>
    <div>
      <a class="caption" href="#/lab">Lab</a>
      <h1>{titleOf(stored)}</h1>
      <p class="muted">
        {study.title} · {count(programs, 'program')} ({data.name}) · seed {experiment.seed} · temperature
        {experiment.temperature}{python ? ` · Python ${python}` : ''} · data
        <code title="SHA-256 {data.hash}">{data.hash.slice(0, 12)}</code>
      </p>
    </div>
    <div><ResultsMenu {opened} /></div>
  </header>

  <section class="card summary" aria-label="Replies">
    <RunControl {opened} {session} />
    {#each report.series as series, index (index)}
      <p class="series wrapping-row">
        <span class="swatch" style:background={colourOf(index)}></span>
        <b>{series.model} · {study.conditions[series.condition]}</b>
        {#each statusCounts(series) as { status, text } (status)}
          <button class="link" onclick={() => opened.browse({ series, status })}>{text}</button>
        {/each}
      </p>
    {/each}
    {#if study.aboutConditions && experiment.conditions.length > 1}
      <p class="muted">{study.aboutConditions}</p>
    {/if}
    <SkippedList
      entries={failures}
      what="{failures.length === 1 ? 'reason' : 'reasons'} why requests failed"
      open
    />
    <SkippedList entries={omitted} what="left out of the study" />
    <SkippedList entries={opened.damaged} what="of the file’s answers could not be counted" open />
  </section>

  {#if report.plots.length > 0}
    <div class="plots">
      {#each report.plots as plot (plot.id)}<PlotCard {plot} series={report.series} />{/each}
    </div>
  {/if}
  {#each groups as figures (figures[0]?.measure.group)}
    <FigureGroup {opened} {figures} />
  {/each}
  {#if groups.length > 0}
    <p class="muted">
      The baseline is what you would score by saying that {study.baseline}. Intervals count each
      program once, however many questions it has. Replies that are cut off or unreadable count only
      in figures that say “of all replies”.
    </p>
  {/if}
</main>

{#if opened.browsing}<AnswerBrowser {opened} bind:view={opened.browsing} />{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    align-items: end;
    justify-content: space-between;
  }

  header a {
    text-decoration: none;
  }

  h1 {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px 18px;
  }

  .plots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr));
    gap: 14px;
  }

  .series {
    gap: 0 12px;
  }

  .swatch {
    width: 12px;
    height: 12px;
    margin-right: -4px;
    border-radius: 3px;
  }

  b {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>

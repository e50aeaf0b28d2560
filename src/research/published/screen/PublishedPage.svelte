<script lang="ts">
  import type { ModelSession } from '../../../ui/model/model-session.svelte.ts';
  import FirstExperiment from '../../lab/screen/FirstExperiment.svelte';
  import { INTRODUCTION, sectionsOf } from '../index.ts';
  import type { Published } from '../published.ts';
  import SectionView from './SectionView.svelte';

  let { session }: { session: ModelSession } = $props();

  const files = import.meta.glob<Published>('/results/*.json', { eager: true, import: 'default' });
  const sections = sectionsOf(
    Object.fromEntries(
      Object.entries(files).map(([path, each]) => [path.replace(/^.*\/|\.json$/g, ''), each]),
    ),
  );

  /** The address's hash is the route, so a link can't name a section. */
  function show(at: number) {
    const section = document.getElementById(`results-${at}`);
    section?.scrollIntoView();
    section?.focus();
  }
</script>

<svelte:head><title>Results · Lockstep</title></svelte:head>

<main class="page">
  <header>
    <a class="caption" href="#/lab">Lab</a>
    <h1>Results</h1>
    <p class="muted">{INTRODUCTION}</p>
  </header>
  <nav class="wrapping-row" aria-label="On this page">
    {#each sections as { title }, at (title)}
      <button onclick={() => show(at)}>{title}</button>
    {/each}
  </nav>
  {#each sections as section, at (section)}<SectionView {section} id="results-{at}" />{/each}
  <FirstExperiment {session} />
</main>

<style>
  header a {
    text-decoration: none;
  }

  header p {
    max-width: 100ch;
  }

  nav {
    gap: 6px;
  }

  nav button {
    border-radius: 16px;
    font-size: 13px;
    white-space: normal;
  }
</style>

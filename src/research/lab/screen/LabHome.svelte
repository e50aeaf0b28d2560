<script lang="ts">
  import { messageOf } from '../../../core/text/format.ts';
  import FileButton from '../../../ui/controls/FileButton.svelte';
  import type { ModelSession } from '../../../ui/model/model-session.svelte.ts';
  import { experiments, form } from '../browser.ts';
  import { PRESETS } from '../experiment-form.svelte.ts';
  import { openFile } from '../open-file.ts';
  import ExperimentsCard from './ExperimentsCard.svelte';
  import FirstExperiment from './FirstExperiment.svelte';
  import NewExperiment from './NewExperiment.svelte';

  let { session }: { session: ModelSession } = $props();

  let failure = $state('');

  async function open([file]: File[]) {
    failure = '';
    try {
      const id = file && (await openFile(file, experiments, form));
      if (id) location.hash = `#/lab/${id}`;
    } catch (error) {
      failure = messageOf(error);
    }
  }
</script>

<svelte:head><title>Lab · Lockstep</title></svelte:head>

<main class="page">
  <header class="wrapping-row">
    <div>
      <h1>Lab</h1>
      <p class="muted">
        Measure how well a model follows Python. Click any figure to see the answers behind it.
      </p>
    </div>
    <a class="button" href="#/lab/results">Results</a>
    <a class="button" href="#/lab/training">Train a model</a>
    <FileButton label="Open an experiment or its results" onpick={open}>
      Open an experiment or results…
    </FileButton>
  </header>
  {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
  {#await experiments.all() then entries}
    {#if entries.length === 0}<FirstExperiment {session} />{/if}
  {/await}
  <div class="presets" role="group" aria-label="Presets">
    {#each PRESETS as preset (preset)}
      <button aria-pressed={form.name === preset.name} onclick={() => form.fill(preset)}>
        <strong>{preset.name}</strong>
        <span class="muted">{preset.about}</span>
      </button>
    {/each}
  </div>
  <div class="columns">
    <NewExperiment {session} />
    <ExperimentsCard />
  </div>
</main>

<style>
  header {
    gap: 10px;
  }

  header div {
    flex: 1 1 420px;
  }

  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    gap: 8px 12px;
  }

  .presets button {
    display: grid;
    padding: 9px 16px;
    border-color: var(--border);
    border-radius: 12px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .presets [aria-pressed='true'] {
    border-color: var(--text);
  }

  strong {
    font-weight: 600;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(280px, 1fr);
    gap: 12px;
    align-items: start;
  }

  @media (max-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

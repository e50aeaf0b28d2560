<script lang="ts">
  import { toJsonLines, toResultsCsv } from '../../experiment/results.ts';
  import Confirm from '../Confirm.svelte';
  import Popover from '../Popover.svelte';
  import { saveFile, slug } from '../save-file.ts';
  import { design } from './design.svelte.ts';
  import { lab } from './lab.svelte.ts';
  import { titleOf, type Notebook } from './notebook.svelte.ts';

  let { notebook }: { notebook: Notebook } = $props();

  const { entry } = $derived(notebook);
  const { experiment } = $derived(entry.header);
  const name = $derived(slug(titleOf(entry)) || 'experiment');
  let deleting = $state(false);

  const ACTIONS = {
    'Answers as JSON Lines': () =>
      saveFile(
        `${name}.results.jsonl`,
        new Blob(toJsonLines(notebook.current)),
        'application/jsonl',
      ),
    'Answers as CSV': () =>
      saveFile(`${name}.results.csv`, toResultsCsv(notebook.current), 'text/csv'),
    'The experiment as JSON': () =>
      saveFile(`${name}.json`, `${JSON.stringify(experiment, null, 2)}\n`),
  };

  function repeat() {
    design.fill(experiment);
    location.hash = '#/lab';
  }

  async function remove() {
    await lab.remove(entry.id);
    location.hash = '#/lab';
  }
</script>

<Popover label="Export and more">
  {#snippet children(close)}
    {#each Object.entries(ACTIONS) as [label, act] (label)}
      <button class="menu-item" onclick={() => (close(), act())}>{label}</button>
    {/each}
    <hr />
    <button class="menu-item" onclick={repeat}>Start another like it</button>
    <button class="menu-item" onclick={() => (close(), (deleting = true))}>Delete…</button>
  {/snippet}
</Popover>

{#if deleting}
  <Confirm name={titleOf(entry)} ondelete={remove} onclose={() => (deleting = false)}>
    Its answers go with it, unless you export them first.
  </Confirm>
{/if}

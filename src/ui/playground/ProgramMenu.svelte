<script lang="ts">
  import { EXAMPLES } from '../../programs/examples.ts';
  import { MOST_DRAFTS, titleOf, type Draft } from '../../programs/program.ts';
  import Popover from '../Popover.svelte';
  import type { Desk } from './desk.svelte.ts';

  let { desk }: { desk: Desk } = $props();

  let drafts = $state.raw<Draft[]>([]);
</script>

<Popover
  label="Examples"
  onopen={() => (drafts = desk.drafts.list().filter(({ source }) => source.trim()))}
>
  {#snippet children(close)}
    {#each EXAMPLES as { id, title } (id)}
      <button class="menu-item" onclick={() => (close(), desk.openExample(id))}>{title}</button>
    {/each}
    <hr />
    <button class="menu-item" onclick={() => (close(), desk.openBlank())}>New empty program</button>
    {#if drafts.length > 0}
      <hr />
      <h2 class="caption">Your drafts (the latest {MOST_DRAFTS} are kept)</h2>
      {#each drafts as draft (draft.id)}
        <button class="menu-item" onclick={() => (close(), desk.openDraft(draft))}>
          <code>{titleOf(draft)}</code>
        </button>
      {/each}
    {/if}
  {/snippet}
</Popover>

<style>
  h2 {
    padding: 4px 11px;
  }
</style>

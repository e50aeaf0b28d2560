<script lang="ts">
  import { detectGpu } from '../../model/gpu.ts';
  import Dialog from '../Dialog.svelte';
  import BuiltinRow from './BuiltinRow.svelte';
  import ModelChooser from './ModelChooser.svelte';
  import type { ModelSession } from './model-session.svelte.ts';

  let { session }: { session: ModelSession } = $props();
</script>

{#if session.shown}
  <Dialog title="Choose a model" width={600} onclose={() => session.hide()}>
    {#if session.reason}<p>{session.reason}</p>{/if}
    {#if !session.isGeneralOnly}
      <BuiltinRow {session} />
      <h3>General models</h3>
      <p class="muted">
        Larger and slower. They can also reason aloud, fix a bug or guess an input.
      </p>
    {/if}
    {#await detectGpu() then gpu}
      <ModelChooser {session} {gpu} />
    {/await}
  </Dialog>
{/if}

<style>
  h3 {
    padding-top: 12px;
    border-top: 1px solid var(--border);
    font-size: inherit;
    font-weight: 600;
  }

  .muted {
    font-size: 13px;
  }

  p {
    margin-bottom: 12px;
    overflow-wrap: anywhere;
  }
</style>

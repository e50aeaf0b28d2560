<script lang="ts">
  import { detectGpu } from '../../model/gpu.ts';
  import Dialog from '../Dialog.svelte';
  import ModelChooser from './ModelChooser.svelte';
  import type { ModelSession } from './model-session.svelte.ts';

  let { session }: { session: ModelSession } = $props();
</script>

{#if session.shown}
  <Dialog title="Choose a model" width={600} onclose={() => session.hide()}>
    {#if session.reason}<p>{session.reason}</p>{/if}
    {#await detectGpu() then gpu}
      <ModelChooser {session} {gpu} />
    {/await}
  </Dialog>
{/if}

<style>
  p {
    margin-bottom: 12px;
    overflow-wrap: anywhere;
  }
</style>

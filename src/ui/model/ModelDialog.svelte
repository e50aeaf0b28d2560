<script lang="ts">
  import { detectGpu } from '../../model/gpu.ts';
  import Dialog from '../Dialog.svelte';
  import ModelChooser from './ModelChooser.svelte';
  import type { ModelSession } from './model-session.svelte.ts';

  let { session }: { session: ModelSession } = $props();
</script>

{#if session.shown}
  <Dialog title="Choose a model" width={600} onclose={() => session.hide()}>
    {#await detectGpu() then gpu}
      <ModelChooser {session} {gpu} />
    {/await}
  </Dialog>
{/if}

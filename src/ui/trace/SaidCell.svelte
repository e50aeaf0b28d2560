<script lang="ts">
  import { isMistake } from '../../trace/compare/comparison.ts';
  import type { Mark } from '../../trace/compare/marks.ts';
  import { noteOn, saidCell } from './cells.ts';
  import Effects from './Effects.svelte';

  /** `follows` is the step of an earlier mistake from which this one follows. */
  let { mark, follows }: { mark: Mark; follows?: number } = $props();
</script>

{#if mark.status === 'differs'}
  <Effects effects={saidCell(mark)} />
{:else if isMistake(mark)}
  <mark>{noteOn(mark)}</mark>
{:else}
  <span class="muted">{noteOn(mark)}</span>
{/if}
{#if follows !== undefined && isMistake(mark)}<small class="muted">
    follows from step {follows + 1}
  </small>{/if}

<style>
  small {
    display: block;
  }
</style>

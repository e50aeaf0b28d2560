<script lang="ts">
  import type { Opinion } from '../../diagnose/opinion.ts';
  import { ABOUT_BUILTIN, isBuiltin } from '../../model/builtin.ts';
  import type { Attributed } from '../../predict/predict.ts';
  import { CREDITS, nameOf } from '../trace/party.ts';

  let { opinion }: { opinion: Opinion<Attributed> } = $props();
</script>

<p class="muted">
  <span aria-hidden="true">◆</span>
  {opinion.origin ? CREDITS[opinion.origin] : 'Predicted just now by'}
  {#if isBuiltin(opinion.prediction.model)}
    <strong>the built-in model</strong>, {ABOUT_BUILTIN}
  {:else}
    <strong><bdi>{nameOf(opinion.prediction.model)}</bdi></strong>
  {/if}
</p>

<style>
  p {
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }

  span {
    color: var(--model);
  }

  strong {
    font-weight: 600;
  }
</style>

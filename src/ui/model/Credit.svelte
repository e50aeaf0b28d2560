<script lang="ts">
  import type { Opinion } from '../../diagnose/opinion.ts';
  import type { Attributed } from '../../predict/predict.ts';
  import { CREDITS, nameOf } from '../trace/party.ts';

  let { opinion }: { opinion: Opinion<Attributed> } = $props();
</script>

<p class="muted">
  <span aria-hidden="true">◆</span>
  {opinion.origin ? CREDITS[opinion.origin] : 'Predicted just now by'}
  <strong><bdi>{nameOf(opinion.prediction.model)}</bdi></strong>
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

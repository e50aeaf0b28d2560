<script lang="ts">
  import { untrack } from 'svelte';
  import { isEndpoint } from '../../experiment/experiment.ts';
  import { ENDPOINT_DEFAULTS } from '../../experiment/run.ts';
  import type { ModelSession } from '../model/model-session.svelte.ts';
  import { design } from './design.svelte.ts';
  import { enter, isSameModel, labelOf } from './entrants.ts';
  import NumberField from '../NumberField.svelte';

  let { session }: { session: ModelSession } = $props();

  function takeLoaded() {
    if (session.state.kind !== 'ready') return;
    const spec = enter(session.state.source);
    if (!design.models.some((each) => isSameModel(each, spec))) design.models.push(spec);
  }

  export async function add(): Promise<void> {
    if (design.models.length === 0) await session.request();
    else await session.pick('Choose one more for the experiment. They will take turns.');
    takeLoaded();
  }

  // The page's own model is the obvious first.
  $effect(() => {
    if (session.engine) untrack(() => design.models.length === 0 && takeLoaded());
  });
</script>

<div class="fields">
  {#each design.models as spec, index (spec)}
    <div class="row" data-party="model">
      <span class="name"><span class="shape"></span> {labelOf(spec)}</span>
      {#if isEndpoint(spec)}
        <NumberField
          label="Requests at once"
          min={1}
          max={256}
          placeholder={String(ENDPOINT_DEFAULTS.concurrency)}
          bind:value={() => spec.concurrency, (to) => (spec.concurrency = to ?? undefined)}
        />
      {/if}
      <button
        type="button"
        class="link"
        aria-label="Remove {labelOf(spec)}"
        onclick={() => design.models.splice(index, 1)}
      >
        Remove
      </button>
    </div>
  {/each}
  <div>
    <button type="button" onclick={add}>
      {design.models.length > 0 ? 'Add another model…' : 'Choose a model…'}
    </button>
  </div>
</div>

<style>
  .name {
    padding-block: 5px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>

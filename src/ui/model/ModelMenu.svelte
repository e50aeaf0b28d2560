<script lang="ts">
  import type { ModelSession } from './model-session.svelte.ts';
  import { status } from './status.ts';

  let { session }: { session: ModelSession } = $props();

  const { name, condition } = $derived(status(session.state, session.current));
  const progress = $derived(session.state.kind === 'loading' ? session.state.progress : undefined);
</script>

<button
  class={session.state.kind}
  style:--done={progress?.phase === 'download' ? progress.loaded / progress.total : 0}
  aria-haspopup="dialog"
  onclick={() => session.show()}
>
  <span class="name">Model: {name}</span>
  {#if condition}<span class="condition">· {condition}</span>{/if}
  <span aria-hidden="true">▾</span>
</button>

<style>
  button {
    position: relative;
    display: inline-flex;
    gap: 0.3em;
    min-width: 0;
    max-width: 360px;
    overflow: hidden;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .condition {
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  .ready .condition {
    color: var(--good);
  }

  .failed .condition {
    color: var(--bad);
  }

  .loading::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--model);
    transform: scaleX(var(--done));
    transform-origin: left;
  }
</style>

<script lang="ts">
  import FileButton from '../FileButton.svelte';
  import type { CourseProgress } from './course-progress.svelte.ts';
  import Export from './Export.svelte';

  let { course }: { course: CourseProgress } = $props();

  let message = $state('');
  let confirming = $state(false);
  const isEmpty = $derived(course.progress.attempts.length === 0);

  async function take([file]: File[]) {
    if (file) message = await course.import(file);
  }

  function reset() {
    message = course.reset();
    confirming = false;
  }
</script>

<section aria-label="Keeping progress">
  <p class="muted">Progress is kept in this browser, and nowhere else.</p>
  <Export {course}>
    <FileButton label="Import progress" onpick={take}>Import…</FileButton>
    <button
      disabled={isEmpty}
      aria-expanded={confirming}
      onclick={() => (confirming = !confirming)}
    >
      Reset…
    </button>
  </Export>
  {#if confirming}
    <p>Erase every answer? This can’t be undone, unless you export first.</p>
    <div>
      <button class="primary" onclick={reset}>Erase my progress</button>
      <button onclick={() => (confirming = false)}>Keep it</button>
    </div>
  {/if}
  <p role="status">{message}</p>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    padding-top: 12px;
    border-top: 1px solid var(--border);
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    gap: 6px;
  }
</style>

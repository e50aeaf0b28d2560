<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MOST_NAME_CHARACTERS } from '../../course/progress-file.ts';
  import type { CourseProgress } from './course-progress.svelte.ts';

  /** `children` are more buttons for its row. */
  let { course, children }: { course: CourseProgress; children?: Snippet } = $props();

  let name = $state('');
  const isEmpty = $derived(course.progress.attempts.length === 0);
</script>

{#if !isEmpty}
  <input
    aria-label="Your name, if the export is for a teacher"
    placeholder="Your name, if it is for a teacher"
    autocomplete="name"
    maxlength={MOST_NAME_CHARACTERS}
    bind:value={name}
  />
{/if}
<div>
  <button disabled={isEmpty} onclick={() => course.export(name)}>Export</button>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
  }
</style>

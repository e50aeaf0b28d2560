<script lang="ts">
  import type { Component } from 'svelte';
  import type { CourseProgress } from '../learn/progress/screen/course-progress.svelte.ts';
  import LoadFailure from '../ui/controls/LoadFailure.svelte';
  import NotFound from '../ui/controls/NotFound.svelte';
  import type { ModelSession } from '../ui/model/model-session.svelte.ts';
  import type { Offline } from '../ui/offline/offline.svelte.ts';
  import type { Page } from '../ui/route.ts';

  interface Props {
    hash: string;
    page: Page;
    embedded: boolean;
    course: CourseProgress;
    session: ModelSession;
    offline: Offline;
  }

  /** The page that the address names. Each is loaded when it is first visited. */
  let { hash, page, embedded, course, session, offline }: Props = $props();

  const kind = $derived(page.kind);
  const id = $derived('id' in page ? page.id : '');
  /** A lesson starts afresh for the next person at the computer. */
  const visit = $derived(`${course.learner.id} ${hash}`);
</script>

<!-- The page starts afresh whenever `key` changes. -->
{#snippet lazy<Given extends object>(
  loading: Promise<{ default: Component<Given> }>,
  props: Given,
  key?: string,
)}
  {#await loading then { default: Loaded }}
    {#key key}<Loaded {...props} />{/key}
  {:catch}<LoadFailure />{/await}
{/snippet}

{#if kind === 'home'}
  {@render lazy(import('../learn/home/HomePage.svelte'), { course })}
{:else if kind === 'course'}
  {@render lazy(import('../learn/home/CoursePage.svelte'), { course })}
{:else if kind === 'lesson'}
  {@render lazy(import('../learn/lesson/LessonPage.svelte'), { id, course, session }, visit)}
{:else if kind === 'practice'}
  {@render lazy(import('../learn/practice/screen/PracticePage.svelte'), { hash, course }, visit)}
{:else if kind === 'handout'}
  {@render lazy(
    import('../learn/authoring/screen/HandoutPage.svelte'),
    { hash, course, session },
    visit,
  )}
{:else if kind === 'play' && embedded}
  {@render lazy(import('./playground/Embed.svelte'), { hash, session }, hash)}
{:else if kind === 'play'}
  {@render lazy(import('./playground/Playground.svelte'), { session })}
{:else if kind === 'teach'}
  {@render lazy(import('../learn/classroom/TeachPage.svelte'), { offline, session })}
{:else if kind === 'write'}
  {@render lazy(import('../learn/authoring/screen/WritePage.svelte'), { session })}
{:else if kind === 'class'}
  {@render lazy(import('../learn/classroom/roster/ClassPage.svelte'), {})}
{:else if kind === 'lab'}
  {@render lazy(import('../research/lab/screen/Lab.svelte'), { id, session }, id)}
{:else if kind === 'results'}
  {@render lazy(import('../research/published/screen/PublishedPage.svelte'), { session })}
{:else if kind === 'training'}
  {@render lazy(import('../research/training/screen/Training.svelte'), {})}
{:else}
  <NotFound what="page" />
{/if}

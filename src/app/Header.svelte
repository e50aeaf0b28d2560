<script lang="ts">
  import type { CourseProgress } from '../learn/progress/screen/course-progress.svelte.ts';
  import LearnerButton from '../learn/progress/screen/LearnerButton.svelte';
  import type { ModelSession } from '../ui/model/model-session.svelte.ts';
  import ModelMenu from '../ui/model/ModelMenu.svelte';
  import type { Page } from '../ui/route.ts';

  let { page, course, session }: { page: Page; course: CourseProgress; session: ModelSession } =
    $props();

  const SECTIONS: { name: string; href: string; pages: Page['kind'][] }[] = [
    { name: 'Lessons', href: '#/lessons', pages: ['course', 'lesson', 'handout'] },
    { name: 'Practice', href: '#/practice', pages: ['practice'] },
    { name: 'Playground', href: '#/play', pages: ['play'] },
    { name: 'Teach', href: '#/teach', pages: ['teach', 'write', 'class'] },
    { name: 'Lab', href: '#/lab', pages: ['lab', 'results', 'training'] },
  ];

  function skip() {
    const main = document.querySelector('main');
    main?.setAttribute('tabindex', '-1');
    main?.focus();
  }
</script>

<header class="wrapping-row">
  <button class="skip" onclick={skip}>Skip to the content</button>
  <a class="brand" href="#/" aria-label="Lockstep’s home page">
    <span class="shape" data-party="python"></span><span class="shape" data-party="model"></span>
    <span class="name">Lockstep</span>
  </a>
  <nav aria-label="Sections">
    {#each SECTIONS as { name, href, pages } (href)}
      <a {href} aria-current={pages.includes(page.kind) ? 'page' : undefined}>{name}</a>
    {/each}
  </nav>
  <div class="controls">
    {#if /home|course|lesson|handout|practice/.test(page.kind)}<LearnerButton {course} />{/if}
    <!-- A page with something to present or share puts its buttons here. -->
    <div id="page-tools"></div>
    <ModelMenu {session} />
  </div>
</header>

<style>
  header {
    gap: 4px 22px;
    padding: 9px 20px;
    border-bottom: 1px solid var(--border);
    background: var(--card);
  }

  .skip {
    position: absolute;
    z-index: 2;
  }

  .skip:not(:focus) {
    top: -100px;
  }

  a {
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
  }

  .brand {
    color: inherit;
    font-size: 17px;
    font-weight: 700;
  }

  nav {
    display: flex;
    gap: 2px;
  }

  nav a {
    padding: 5px 10px;
    border-radius: 8px;
  }

  nav a:hover,
  [aria-current] {
    background: var(--sunken);
    color: var(--text);
  }

  .controls {
    display: flex;
    flex: 1 1 240px;
    gap: 8px;
    justify-content: end;
    min-width: 0;
  }

  @media (max-width: 900px) {
    header {
      column-gap: 8px;
      padding: 6px 12px;
    }

    nav a {
      padding-inline: 7px;
    }
  }

  @media (max-width: 560px) {
    .controls:has(> :global(p)) {
      flex-wrap: wrap;
      row-gap: 2px;
    }
  }

  @media (max-width: 440px) {
    .name {
      display: none;
    }

    nav {
      gap: 0;
      margin-left: auto;
    }

    nav a {
      padding-inline: 5px;
      font-size: 13px;
    }
  }
</style>

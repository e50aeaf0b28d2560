<script lang="ts" module>
  import { enrol, type Student } from '../../course/roster.ts';

  /** They outlast a visit to another page, and are never stored. */
  let students = $state.raw<readonly Student[]>([]);
</script>

<script lang="ts">
  import { classCsv, classTable } from '../../course/class-table.ts';
  import { handoutTitle } from '../../course/lesson.ts';
  import { count } from '../../text/amounts.ts';
  import { LESSONS } from '../course/lessons.ts';
  import DropZone from '../DropZone.svelte';
  import { saveFile } from '../save-file.ts';
  import ClassTable from './ClassTable.svelte';

  let notes = $state.raw<readonly string[]>([]);
  let chosen = $state('');
  let queue = Promise.resolve();

  const lessons = $derived.by(() => {
    const met = new Set(students.flatMap(({ attempts }) => attempts.map(({ lesson }) => lesson)));
    const outside = [...met].filter((id) => !LESSONS.some((each) => each.id === id));
    return [
      ...LESSONS.filter(({ id }) => met.has(id)),
      ...outside.map((id) => ({ id, title: handoutTitle(id) })),
    ];
  });
  const lesson = $derived(lessons.find(({ id }) => id === chosen)?.id);
  const table = $derived(classTable(students, lesson));

  /** The button that was pressed goes with its row, so the focus goes to the heading. */
  function keep(remaining: readonly Student[]) {
    [students, notes] = [remaining, []];
    document.querySelector<HTMLElement>('main h1')?.focus({ preventScroll: true });
  }

  function add(files: File[]) {
    queue = queue
      .then(async () => void ({ students, notes } = await enrol(students, files)))
      .catch(() => void (notes = ['Those files could not be read.']));
  }
</script>

<svelte:head><title>Your class · Lockstep</title></svelte:head>

<main class="page">
  <header>
    <h1 tabindex="-1">Your class</h1>
    <p class="muted">
      Who holds which wrong idea. The files are read in this tab: nothing is sent or stored.
    </p>
  </header>
  <DropZone
    label="Add progress files"
    action={students.length > 0 ? 'Add more…' : 'Choose files…'}
    compact={students.length > 0}
    onpick={add}
  >
    Drop your students’ progress files here, or a zip of them.
    {#if students.length === 0}
      <br /><span class="muted">
        Each student makes one under <a href="#/lessons">Lessons</a>, by typing their name and
        pressing Export.
      </span>
    {/if}
  </DropZone>
  <div role="status">
    {#if notes.length > 0}
      <ul class="card">
        {#each notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    {/if}
    {#if students.length > 0}
      <p class="visually-hidden">{count(students.length, 'student')} in the table.</p>
    {/if}
  </div>

  {#if students.length > 0}
    <section class="card" aria-label="Students by misconception">
      <div class="bar">
        <h2>{count(students.length, 'student')}</h2>
        <select aria-label="Which lessons" bind:value={chosen}>
          <option value="">All lessons</option>
          {#each lessons as { id, title } (id)}<option value={id}>{title}</option>{/each}
        </select>
        <span></span>
        <button class="quiet" onclick={() => keep([])}> Clear </button>
        <button onclick={() => saveFile('lockstep-class.csv', classCsv(table), 'text/csv')}>
          Save as CSV
        </button>
      </div>
      <ClassTable
        {table}
        onremove={(student) => keep(students.filter((each) => each !== student))}
      />
    </section>
  {/if}
</main>

<style>
  [role='status']:not(:has(ul)) {
    display: contents;
  }

  ul {
    margin: 0;
    padding: 8px 14px 8px 30px;
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
    padding: 12px 16px;
  }

  .bar span {
    flex: 1;
  }

  h2 {
    font-size: 17px;
  }

  select {
    max-width: min(280px, 100%);
  }
</style>

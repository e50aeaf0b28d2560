<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { browserRuntime } from '../../core/run/browser.ts';
  import { splitLines } from '../../core/trace/index.ts';
  import JobStatus from '../../ui/controls/JobStatus.svelte';
  import Editor from '../../ui/editor/Editor.svelte';
  import Listing from '../../ui/editor/Listing.svelte';
  import TraceTable from '../../ui/trace/TraceTable.svelte';
  import { unfinishedCode } from '../../ui/unfinished.ts';
  import type { Exercise } from '../exercise/exercise.ts';
  import { answeredProgram, BLANK_MARK, movableLines } from '../exercise/puzzle.ts';
  import PuzzleGoal from '../exercise/PuzzleGoal.svelte';
  import QuestionText from '../exercise/QuestionText.svelte';
  import { lineOf, type Puzzle } from '../format/question.ts';
  import Columns from './Columns.svelte';
  import type { Setting } from './exercise-flow.svelte.ts';
  import Hints from './Hints.svelte';
  import LineSorter from './LineSorter.svelte';
  import { PuzzleFlow } from './puzzle-flow.svelte.ts';
  import RunControls from './RunControls.svelte';
  import StageCard from './StageCard.svelte';
  import TestResults from './TestResults.svelte';

  interface Props {
    exercise: Exercise;
    puzzle: Puzzle;
    setting: Setting;
    /** The button that leads on. It is told whether the puzzle is solved. */
    next: Snippet<[isDone: boolean]>;
  }

  let { exercise, puzzle, setting, next }: Props = $props();

  const runtime = browserRuntime();
  const flow = untrack(() => new PuzzleFlow(exercise, puzzle, runtime, setting));
  const { cursor, jobs } = flow;
  // A failure shows when the tests are run.
  runtime.warmUp().catch(() => {});
  onDestroy(() => void flow.close());

  const { task, real, shown } = $derived(exercise);
  const { text, checked, isSolved } = $derived(flow);
  const run = $derived(flow.opened?.got.run);
  const model = $derived(flow.opened?.model);
  const isFresh = $derived(checked?.text === text);
  const current = $derived(
    isFresh && run?.trace.length ? run.trace.lineAt(cursor.step) : undefined,
  );
  const outcome = $derived(isFresh ? run?.trace.outcome : undefined);
  const canCheck = $derived(!jobs.activity && text.trim() !== '');
  const failures = $derived(checked?.results.filter(({ passed }) => !passed).length ?? 0);
  let button = $state<HTMLElement>();

  function check(event: Event) {
    event.preventDefault();
    if (canCheck) void flow.check();
  }

  function press(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.stopPropagation();
    check(event);
  }
</script>

<svelte:window
  onkeydowncapture={press}
  onbeforeunload={(event) => unfinishedCode.hasUnsaved && !isSolved && event.preventDefault()}
/>

<Columns lead={task.lead} layout="even">
  {#snippet program()}
    {#if puzzle.kind === 'write'}
      <div
        class="flex-column"
        style:height="{22 * Math.min(Math.max(splitLines(text).length + 3, 9), 22)}px"
      >
        <Editor
          source={text}
          documentId={0}
          annotations={{
            wrongLines: [],
            currentLine: current,
            syntaxError: outcome?.kind === 'syntax-error' ? outcome : undefined,
          }}
          onchange={(source) => flow.edit(source)}
          onlineclick={(line) => cursor.visit({ line })}
          onleave={() => button?.focus()}
        />
      </div>
    {:else if puzzle.kind === 'order'}
      <LineSorter
        source={text}
        movable={movableLines(puzzle, exercise.source)}
        onchange={(source) => flow.edit(source)}
      />
    {/if}
    {const filled = $derived(answeredProgram(puzzle, real.program, text.trim() || BLANK_MARK))}
    <Listing
      source={{ blank: filled.source, input: shown.source, order: undefined, write: undefined }[
        puzzle.kind
      ]}
      inputs={shown}
      current={current ?? lineOf(puzzle)}
    />
  {/snippet}
  {#snippet below()}
    {#if run?.trace.length}<RunControls {run} {cursor} />{/if}
  {/snippet}

  <StageCard name={puzzle.kind === 'write' ? 'Write code' : 'Solve'}>
    {#snippet heading()}<QuestionText question={puzzle} />{/snippet}
    {#if flow.opened?.test.kind !== 'output'}<PuzzleGoal {exercise} />{/if}
    <form onsubmit={check}>
      {#if puzzle.kind === 'blank'}
        <input
          aria-label="What goes in the blank"
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          bind:value={() => text, (typed) => flow.edit(typed)}
        />
      {:else if puzzle.kind === 'input'}
        <textarea
          aria-label="The input"
          placeholder="One line for each input()"
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          bind:value={() => text, (typed) => flow.edit(typed)}></textarea>
      {/if}
      <TestResults {flow} />
      <p class={{ solved: isSolved }} role="status">
        {#if isSolved}✓ That works.
        {:else if checked && !isFresh}You have changed it since the last check.
        {:else if failures > 0}Not yet.
          {#if run?.trace.length && flow.opened?.test.kind !== 'fool'}Step through the run below,
            and find where it does something you didn’t mean.{/if}
        {/if}
      </p>
      {#if jobs.failure}<p class="failure" role="alert">{jobs.failure}</p>{/if}
      <div class="wrapping-row">
        <button
          class={['large', { primary: !isSolved }]}
          aria-disabled={!canCheck}
          bind:this={button}
        >
          Check it
        </button>
        {@render next(isSolved)}
        {#if jobs.activity}<JobStatus activity={jobs.activity} />{/if}
      </div>
    </form>
    <Hints {flow} />
  </StageCard>
  {#if run?.trace.length}
    <section class="card" aria-label="Step by step">
      <TraceTable
        trace={run.trace}
        lines={run.outline.lines}
        {cursor}
        predictions={model ? [model] : []}
      />
    </section>
  {/if}
</Columns>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  input,
  textarea {
    font: 14px/1.55 var(--mono);
    font-variant-ligatures: none;
    resize: vertical;
  }

  [role='status']:empty {
    position: absolute;
  }

  .solved {
    color: var(--good);
    font-size: 16px;
    font-weight: 600;
  }

  .wrapping-row {
    gap: 8px 12px;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }

  section {
    overflow: hidden;
  }
</style>

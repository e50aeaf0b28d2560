<script lang="ts">
  import { summarize } from '../../core/compare/index.ts';
  import Sentences from '../../ui/controls/Sentences.svelte';
  import { describeTest, testsOf, type Observed } from '../exercise/tests.ts';
  import type { PuzzleFlow } from './puzzle-flow.svelte.ts';

  /** The tests, each with its last result. The one that is open shows both sides in full. */
  let { flow }: { flow: PuzzleFlow } = $props();

  const { checked, opened, exercise } = $derived(flow);
  const tests = $derived(testsOf(exercise.task));
  const isStale = $derived(checked?.text !== flow.text);
</script>

{#snippet side(
  title: string,
  party: string,
  { printed, value, raises, isInTest, fault, run }: Observed,
)}
  {const { outcome } = $derived(run.trace)}
  <div data-party={party}>
    <dt>{title}</dt>
    <dd>
      {#if printed}<span class="muted">prints</span>
        <pre>{printed}</pre>{/if}
      {#if value && (value !== 'None' || opened?.wanted.value !== opened?.got.value || !printed)}
        <span class="muted">gives</span>
        <pre>{value}</pre>
      {/if}
      {#if fault}
        <p>{fault}</p>
      {:else if raises && outcome.kind === 'exception'}
        <p>
          {isInTest ? 'The test itself stops' : `It stops on line ${outcome.line}`} with
          <code>{raises}: {outcome.message}</code>
        </p>
      {:else if !printed && !value}
        <span class="muted">prints nothing</span>
      {/if}
      {#if party === 'learner' && !isInTest && 'hint' in outcome}<p>
          {outcome.hint?.replaceAll('`', '')}
        </p>{/if}
    </dd>
  </div>
{/snippet}

{#if checked || tests.some(({ kind }) => kind !== 'output')}
  <ul class={['plain-list', { stale: checked && isStale }]} aria-label="Tests">
    {#each tests as test, at (at)}
      {const [words, code] = $derived(describeTest(test))}
      {const result = $derived(checked?.results[at])}
      {const [sign, word] = $derived(
        result ? (result.passed ? ['✓', 'passed'] : ['✕', 'failed']) : ['○', 'not run'],
      )}
      <li>
        <button
          class="menu-item"
          disabled={!result}
          aria-expanded={!!result && result === opened}
          onclick={() => flow.open(result === opened ? undefined : result)}
        >
          <span class={word} role="img" aria-label="{word}:">{sign}</span>
          <span>
            {words} <code>{code}</code>
          </span>
        </button>
        {#if result && result === opened && test.kind === 'fool'}
          {const { model, got } = $derived(result)}
          {const said = $derived(
            model && summarize(model.comparison, 'The model', got.run.trace.length),
          )}
          <dl>
            <div data-party={said ? 'model' : 'learner'}>
              <dt>{said?.headline ?? 'Your program'}</dt>
              <dd><Sentences sentences={said?.details.slice(0, 1) ?? [[got.fault ?? '']]} /></dd>
            </div>
          </dl>
        {:else if result && result === opened}
          <dl>
            {@render side('What is wanted', 'python', result.wanted)}
            {@render side('Your program', 'learner', result.got)}
          </dl>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    margin-inline: -8px;
  }

  button.menu-item {
    display: grid;
    grid-template-columns: 22px minmax(0, 1fr);
    padding: 3px 8px;
    opacity: 1;
    white-space: normal;
  }

  .passed {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }

  .not,
  .stale [role='img'] {
    color: var(--muted);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 200px), 1fr));
    gap: 8px;
    margin: 2px 8px 8px 30px;
  }

  div {
    min-width: 0;
    padding: 8px 12px 10px;
    border-radius: 10px;
    background: var(--party-wash);
  }

  dt {
    color: var(--party);
    font-size: 13px;
    font-weight: 600;
  }

  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }

  pre {
    max-height: 10lh;
    overflow: auto;
    white-space: pre-wrap;
  }
</style>

<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { MISCONCEPTIONS } from '../../core/diagnose/index.ts';
  import { isBuiltin } from '../../core/model/index.ts';
  import { findPasteFault } from '../../core/programs/index.ts';
  import Sentences from '../../ui/controls/Sentences.svelte';
  import Credit from '../../ui/model/Credit.svelte';
  import Failure from '../../ui/model/Failure.svelte';
  import LargerModelOffer from '../../ui/model/LargerModelOffer.svelte';
  import TranscriptDialog from '../../ui/model/TranscriptDialog.svelte';
  import { partyLabels } from '../../ui/trace/party.ts';
  import RunEnding from './ending/RunEnding.svelte';
  import Explanations, { isNarrow } from './Explanations.svelte';
  import { headlineOf } from './headline.ts';
  import InputRequest from './InputRequest.svelte';
  import type { PlaygroundSession } from './playground-session.svelte.ts';

  let { playground }: { playground: PlaygroundSession } = $props();

  const { latest, real, hidden, isStale: stale, document: doc } = $derived(playground);
  const { model, belief, selected, all: predictions } = $derived(playground.predictions);
  const { activity } = $derived(playground.jobs);
  const { tone, headline, details } = $derived(headlineOf(playground));
  /** A reply that is still being written is also about the earlier version. */
  const isOutdated = $derived(stale && (!activity || activity.phase === 'writing'));
  const isSettled = $derived(!activity && !stale && !hidden && !playground.isUnanswered);
  const outcome = $derived(activity || stale ? undefined : latest?.trace.outcome);
  const fault = $derived(
    // In a shell session, a syntax error ends only its own line.
    outcome?.kind === 'syntax-error' ||
      (outcome && !hidden && latest?.trace.stderr.includes('SyntaxError'))
      ? findPasteFault(doc.program.source)
      : undefined,
  );
  /** The built-in model's verdict, if its reply ran out of room and was not just stopped. */
  const verdictAtCutOff = $derived.by(() => {
    if (!model || selected !== model || !isBuiltin(model.prediction.model)) return undefined;
    const { ending, transcript } = model.prediction;
    const last = transcript?.replies.at(-1);
    const ranOut = ending === 'cut-off' && last && last.finish !== 'abort';
    return ranOut ? model.comparison.verdict : undefined;
  });

  let showsTranscript = $state(false);
  $effect(() => {
    playground.explanations = [];
    if (!isSettled || !real || !selected || selected.party === 'belief') return;
    const signal = getAbortSignal();
    playground.explain(real, selected, signal).then(
      (found) => signal.aborted || (playground.explanations = found),
      () =>
        signal.aborted ||
        (playground.jobs.failure = 'Python could not be started to look for a misconception.'),
    );
  });

  const predict = () => playground.predictWithModel();
</script>

<section class="card {isOutdated ? 'plain' : tone}" aria-label="Verdict" aria-busy={!!activity}>
  <div role="status">
    {#if isOutdated}
      <h2>The program has changed since this run.</h2>
      <p>
        {#if hidden}
          Your answer so far is kept. Choose “Predict it yourself” to go on with it.
        {:else if playground.halfTyped?.kind === 'syntax-error'}
          It can’t run yet. Line {playground.halfTyped.line}: {playground.halfTyped.message}
        {:else}
          What is below belongs to the earlier version. Run or predict again to bring it up to date.
        {/if}
      </p>
    {:else}
      <h2>{headline}</h2>
      <Sentences sentences={details} />
      {#if isSettled && verdictAtCutOff === 'diverges'}
        <p>It was cut off before its trace came to an end.</p>
      {:else if isSettled && verdictAtCutOff === 'cut-off'}
        <p>
          The run is too long for the built-in model to follow to its end.
          <LargerModelOffer session={playground.modelSession} onready={predict} />
        </p>
      {/if}
      {#if !(playground.isEditable && isNarrow.current)}<Explanations {playground} />{/if}
    {/if}
  </div>
  <Failure jobs={playground.jobs} session={playground.modelSession} onretry={predict} />

  {#if activity?.phase === 'loading'}
    <progress aria-label="Loading Python" value={activity.loaded} max={activity.total}></progress>
  {:else if activity}
    <progress aria-label="Working"></progress>
  {:else if fault}
    <p class="wrapping-row fault">
      {fault.message}
      <button onclick={() => playground.editAndRun(fault.fixed)}>{fault.action}</button>
    </p>
  {:else if outcome?.kind === 'needs-input'}
    <InputRequest {playground} prompt={outcome.prompt} />
  {:else if latest && !selected && isSettled}
    <RunEnding {playground} program={latest.program} trace={latest.trace} />
  {:else if selected && isSettled}
    <footer class="wrapping-row">
      {#if model && selected === model}
        <Credit judged={model} />
        {#if model.prediction.transcript}<button
            class="link"
            aria-haspopup="dialog"
            onclick={() => (showsTranscript = true)}
          >
            Prompt and raw reply
          </button>{/if}
      {:else if selected.party !== 'model'}
        {const party = $derived(selected.party)}
        <p class="muted">
          {#if party === 'belief' && belief}{MISCONCEPTIONS[belief.id].truth}{/if}
          {#if selected.origin === 'shared'}Shared, so Lockstep can’t vouch for it.{/if}
          <button class="link" onclick={() => playground.removeColumn(party)}>
            Remove this column
          </button>
        </p>
      {/if}
      {#if predictions.length > 1}
        <div role="group" aria-label="Whose verdict to show">
          {#each predictions as judged (judged.party)}
            {const { party } = $derived(judged)}
            <button
              class="quiet"
              data-party={party}
              aria-pressed={party === selected.party}
              onclick={() => playground.select(party)}
            >
              <span class="shape"></span>
              {partyLabels(judged).title}
            </button>
          {/each}
        </div>
      {/if}
    </footer>
  {/if}
</section>

{#if showsTranscript && model?.prediction.transcript}
  <TranscriptDialog
    transcript={model.prediction.transcript}
    onclose={() => (showsTranscript = false)}
  />
{/if}

<style>
  section {
    display: grid;
    flex: none;
    gap: 4px;
    align-content: center;
    min-height: 88px;
    padding: 10px 18px;
    border-left: 5px solid var(--border-strong);
    overflow-wrap: anywhere;
  }

  .python {
    border-left-color: var(--python);
  }

  .agrees {
    border-left-color: var(--good);
  }

  .diverges {
    border-left-color: var(--party);
  }

  .error {
    border-left-color: var(--bad);
  }

  h2 {
    display: -webkit-box;
    margin-bottom: 3px;
    overflow: hidden;
    font-size: 17px;
    line-height: 1.35;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
  }

  progress {
    width: 100%;
    height: 8px;
  }

  .fault {
    gap: 6px 12px;
  }

  footer {
    gap: 2px 12px;
    justify-content: space-between;
    font-size: 12.5px;
  }

  footer .quiet {
    padding-block: 1px;
  }

  footer [aria-pressed='true'] {
    background: var(--party-wash);
    color: var(--text);
  }
</style>

<script lang="ts">
  import { ambiguityNotice, isMisconception, whatIf } from '../../core/diagnose/index.ts';
  import JobStatus from '../../ui/controls/JobStatus.svelte';
  import Lazy from '../../ui/controls/Lazy.svelte';
  import Sentences from '../../ui/controls/Sentences.svelte';
  import Credit from '../../ui/model/Credit.svelte';
  import Failure from '../../ui/model/Failure.svelte';
  import type { ModelSession } from '../../ui/model/model-session.svelte.ts';
  import { summaryOf } from '../../ui/trace/party.ts';
  import type { ExerciseFlow } from './exercise-flow.svelte.ts';

  /** How the model's trace went, and whose it is. With a `session`, it offers a new one. */
  let { flow, session }: { flow: ExerciseFlow; session?: ModelSession } = $props();

  const { model, exercise, jobs } = $derived(flow);
  const transcript = $derived(model?.judged.prediction.transcript);
  let showsTranscript = $state(false);
</script>

<div>
  {#if model && !jobs.activity}
    {const { headline, details } = $derived(summaryOf(model.judged, exercise.real.trace.length))}
    {const fitting = $derived(model.explanations.map((it) => it.belief).filter(isMisconception))}
    {const reasons = $derived([ambiguityNotice(fitting) ?? [], fitting.map(whatIf)].flat())}
    <h3>{headline}</h3>
    <Sentences sentences={[...details.slice(0, 1), ...reasons.map((reason) => [reason])]} />
  {/if}
  {#if session}
    <Failure {jobs} {session} onretry={() => flow.askLive(session)} />
  {:else if jobs.failure}
    <p class="failure">The model could not take this one. {jobs.failure}</p>
  {/if}
  <footer>
    {#if jobs.activity}
      <JobStatus activity={jobs.activity} />
      <button class="link" onclick={() => jobs.stop()}>Stop</button>
    {:else}
      {#if model}<Credit judged={model.judged} />{/if}
      {#if transcript}
        <button class="link" aria-haspopup="dialog" onclick={() => (showsTranscript = true)}>
          Prompt and raw reply
        </button>
      {/if}
      {#if session}
        <button class="link" onclick={() => flow.askLive(session)}>
          {model ? 'Ask it live' : 'Ask a model to trace it'}
        </button>
      {/if}
    {/if}
  </footer>
</div>

{#if showsTranscript && transcript}
  <Lazy
    module={import('../../ui/model/TranscriptDialog.svelte')}
    {transcript}
    onclose={() => (showsTranscript = false)}
  />
{/if}

<style>
  div {
    display: grid;
    gap: 3px;
    padding: 12px 20px;
    border-top: 1px solid var(--border);
  }

  h3 {
    font-size: 14px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    font-size: 12.5px;
  }
</style>

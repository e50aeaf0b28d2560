<script lang="ts">
  import { formatDuration } from '../../text/amounts.ts';
  import { describeActivity } from '../activity.ts';
  import type { ModelSession } from '../model/model-session.svelte.ts';
  import { lab } from './lab.svelte.ts';
  import type { Notebook } from './notebook.svelte.ts';

  let { notebook, session }: { notebook: Notebook; session: ModelSession } = $props();

  const { header, answers } = $derived(notebook.results);
  const { activity, failure } = $derived(
    lab.active === notebook ? lab.jobs : ({} as Partial<typeof lab.jobs>),
  );
  const isWhole = $derived(answers.length >= header.answers);
  const hasFailed = $derived(answers.some(({ status }) => status === 'failed'));
  const state = $derived.by(() => {
    if (!activity) return isWhole ? 'Finished.' : 'Paused.';
    return activity.phase === 'writing' ? 'Running…' : describeActivity(activity);
  });
</script>

<div>
  <p>
    <strong role="status">{state}</strong>
    {answers.length.toLocaleString('en')} of {header.answers.toLocaleString('en')} answers{#if activity && lab.secondsLeft},
      about {formatDuration(lab.secondsLeft)} left{/if}
  </p>
  {#if activity || !isWhole || hasFailed}
    <progress aria-label="Answers" value={answers.length} max={header.answers}></progress>
    <button
      class={{ primary: !activity }}
      disabled={!activity && !!lab.jobs.activity}
      onclick={() => (activity ? lab.jobs.stop() : lab.resume(notebook, session))}
    >
      {activity ? 'Pause' : isWhole ? 'Ask the failed ones again' : 'Resume'}
    </button>
  {/if}
</div>
{#if failure}<p class="failure" role="alert">{failure} The answers so far are kept.</p>{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 16px;
    align-items: center;
    font-variant-numeric: tabular-nums;
  }

  progress {
    flex: 1;
  }
</style>

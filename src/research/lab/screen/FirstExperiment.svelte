<script lang="ts">
  import { BUILTIN } from '../../../core/model/index.ts';
  import { generate } from '../../../study/datasets/generate.ts';
  import { CORRECTION_PRESET, traceStudy } from '../../../study/trace/study.ts';
  import JobStatus from '../../../ui/controls/JobStatus.svelte';
  import type { ModelSession } from '../../../ui/model/model-session.svelte.ts';
  import { readExperiment } from '../../experiment/experiment.ts';
  import { STUDIES } from '../../studies.ts';
  import { runner } from '../browser.ts';

  let { session }: { session: ModelSession } = $props();

  const { name, data, conditions } = CORRECTION_PRESET;
  let isMine = $state(false);
  const { activity, failure } = $derived(runner.jobs);

  async function run() {
    const fields = { name, data, study: traceStudy.id, conditions, models: [BUILTIN] };
    const [experiment] = readExperiment(fields, STUDIES);
    const from = location.hash;
    isMine = true;
    await runner.start(experiment, generate(data.generate, experiment.seed), session, (id) => {
      if (location.hash === from) location.hash = `#/lab/${id}`;
    });
  }
</script>

<section class="card wrapping-row" aria-label="A first experiment">
  <p>
    <strong>{name}</strong>
    <span class="muted">
      The built-in model writes the whole trace of {data.generate.count} fresh programs alone. Then it
      goes step by step, and is told the truth after each. The chart fills in as it answers.
    </span>
  </p>
  {#if isMine && activity}<JobStatus {activity} />{/if}
  <button class="primary large" disabled={!!activity} onclick={run}>Run a first experiment</button>
  {#if isMine && failure}<p class="failure" role="alert">{failure}</p>{/if}
</section>

<style>
  section {
    gap: 8px 16px;
    padding: 12px 18px;
  }

  p {
    display: grid;
    flex: 1 1 420px;
  }

  strong {
    font-weight: 600;
  }
</style>

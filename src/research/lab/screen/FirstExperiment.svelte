<script lang="ts">
  import { BUILTIN } from '../../../core/model/index.ts';
  import { generate, generatorSettingsSchema } from '../../../study/datasets/generate.ts';
  import JobStatus from '../../../ui/controls/JobStatus.svelte';
  import type { ModelSession } from '../../../ui/model/model-session.svelte.ts';
  import { readExperiment } from '../../experiment/experiment.ts';
  import { STUDIES } from '../../studies.ts';
  import { runner } from '../browser.ts';

  let { session }: { session: ModelSession } = $props();

  const settings = generatorSettingsSchema.parse({ count: 10, steps: 7 });
  let isMine = $state(false);
  const { activity, failure } = $derived(runner.jobs);

  async function run() {
    const [experiment] = readExperiment(
      {
        name: 'Does being corrected, step by step, help the built-in model?',
        data: { generate: settings },
        study: 'trace',
        conditions: ['free', 'steps'],
        models: [BUILTIN],
      },
      STUDIES,
    );
    const from = location.hash;
    isMine = true;
    await runner.start(experiment, generate(settings, experiment.seed), session, (id) => {
      if (location.hash === from) location.hash = `#/lab/${id}`;
    });
  }
</script>

<section class="card wrapping-row" aria-label="A first experiment">
  <p>
    <strong>Does being corrected, step by step, help the built-in model?</strong>
    <span class="muted">
      It writes the whole trace of {settings.count} fresh programs alone. Then it goes step by step, and
      is told the truth after each. The chart fills in as it answers.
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

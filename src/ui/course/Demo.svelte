<script lang="ts">
  import { judge } from '../../diagnose/opinion.ts';
  import recorded from '../../programs/examples/two-names.recording.json';
  import { replayRun, type Recording } from '../../programs/recording.ts';
  import { project } from '../../trace/projection/project.ts';
  import Credit from '../model/Credit.svelte';
  import Sentences from '../Sentences.svelte';
  import { Cursor } from '../trace/cursor.svelte.ts';
  import { summaryOf } from '../trace/party.ts';
  import TraceTable from '../trace/TraceTable.svelte';

  const { run, outline, predictions } = recorded as unknown as Recording;
  const trace = replayRun(run);
  const opinion =
    predictions.trace && judge('model', project(trace, outline), predictions.trace, 'recorded');
  const cursor = new Cursor(() => trace);
  cursor.seek(opinion?.comparison.divergences[0]?.step);
</script>

{#if opinion}
  {const { headline, details } = summaryOf(opinion, trace.length)}
  <section class="card" aria-label="An example">
    <header>
      <h2>{headline}</h2>
      <Sentences sentences={details.slice(0, 1)} />
    </header>
    <TraceTable {trace} lines={outline.lines} {cursor} opinions={[opinion]} />
    <footer>
      <Credit {opinion} />
      <a href="#/play?example=two-names">Step through it</a>
    </footer>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    max-height: 400px;
    box-shadow: 0 10px 34px rgb(10 12 18 / 0.08);
  }

  header {
    padding: 12px 16px 6px;
  }

  h2 {
    font-size: 16px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    justify-content: space-between;
    padding: 8px 16px;
    border-top: 1px solid var(--border);
    font-size: 12.5px;
  }

  @media (max-width: 900px) {
    section {
      max-height: none;
    }
  }
</style>

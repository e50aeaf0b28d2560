<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Exercise, Marked } from '../../course/exercise.ts';
  import { isMisconception, MISCONCEPTIONS, whatIf } from '../../diagnose/misconceptions.ts';
  import { effectsOf } from '../../trace/projection/effects.ts';
  import { lessonOn } from '../course/lessons.ts';
  import Prose from '../Prose.svelte';
  import Sentences from '../Sentences.svelte';
  import { summaryOf } from '../trace/party.ts';

  let { exercise, learner, children }: { exercise: Exercise; learner: Marked; children: Snippet } =
    $props();

  const { why, refutations } = $derived(exercise.task);
  const { beliefs, opinion } = $derived(learner);
  const caught = $derived(exercise.real.rows.flatMap((row) => effectsOf(row).raise ?? [])[0]);
  const crashes = $derived(exercise.real.trace.outcome.kind === 'exception');
  const written = $derived(refutations.filter(({ belief }) => beliefs.includes(belief)));
  /** A misconception that this lesson has no words for is left to its own. */
  const others = $derived(
    beliefs.filter(isMisconception).filter((id) => !written.some(({ belief }) => belief === id)),
  );
</script>

<section class="card" aria-label="Understand">
  {#if why || !learner.right}<h2 class="caption">Understand</h2>{/if}
  {#if opinion.comparison.verdict === 'diverges'}
    <div class="refutation" data-party="learner">
      {#each written as { belief, text } (belief)}
        {#if isMisconception(belief)}<strong>{whatIf(belief)}</strong>{/if}
        <Prose html={text} />
      {/each}
      {#each others as id (id)}
        {const lesson = $derived(lessonOn(id))}
        <strong>{whatIf(id)}</strong>
        <p>
          {MISCONCEPTIONS[id].truth}
          {#if lesson}See <a href="#/lessons/{lesson.id}">{lesson.title}</a>.{/if}
        </p>
      {/each}
      {#if beliefs.length === 0 && learner.answer?.kind === 'error' && !learner.right && !crashes}
        <strong>You expected an error, but this program runs to its end.</strong>
        {#if caught}
          <p>
            Line {caught.line} does raise {caught.exception?.type}. But that is caught, so it stops
            nothing.
          </p>
        {/if}
      {:else if beliefs.length === 0}
        {const { headline, details } = $derived(summaryOf(opinion, exercise.real.trace.length))}
        <strong>{headline}</strong>
        <Sentences sentences={details} />
      {/if}
    </div>
  {/if}
  <Prose html={why} />
  <footer>{@render children()}</footer>
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    padding: 14px 20px 18px;
    font-size: 15px;
    line-height: 1.6;
  }

  .refutation {
    display: grid;
    gap: 2px;
    padding: 8px 14px;
    border-left: 3px solid var(--party);
    border-radius: 0 10px 10px 0;
    background: var(--party-wash);
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    align-items: center;
    margin-top: 6px;
    font-size: 14px;
    line-height: 1.5;
  }

  @media (max-width: 560px) {
    section {
      padding-inline: 14px;
    }
  }
</style>

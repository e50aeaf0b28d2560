<!-- @component What was said to a model, and its raw replies. -->
<script lang="ts">
  import { tokenCounts, type Transcript } from '../../core/model/index.ts';
  import { count } from '../../core/text/format.ts';

  /** An answer in a results file stores only part of a transcript. */
  type Shown = Pick<Transcript, 'messages' | 'grammar'> & Partial<Transcript>;

  interface Props {
    transcript: Shown;
    madeBy?: { model: string; quantization: string; engine: string; seconds: number };
  }

  let { transcript, madeBy }: Props = $props();

  const { temperature, seed, parameters } = $derived(transcript);
  const isShorthand = $derived(transcript.messages[0]?.content.startsWith(' program'));
  const tokens = $derived(tokenCounts(transcript));

  const isReply = ({ messages, fixed = messages.length - 1 }: Shown, index: number) =>
    index >= fixed && messages[index]?.role === 'assistant';

  function speaker(shown: Shown, index: number): string {
    const role = shown.messages[index]?.role;
    if (role === 'system') return 'Instructions';
    if (isReply(shown, index)) return '◆ The model’s raw reply';
    if (shown.fixed === undefined) return 'Prompt';
    if (index >= shown.fixed) return 'Lockstep';
    return `Worked example: ${role === 'user' ? 'question' : 'answer'}`;
  }
</script>

{#snippet conversation(shown: Shown)}
  {#if shown.previous}{@render conversation(shown.previous)}{/if}
  {#each shown.messages as { role, content }, index (index)}
    <div class={['message', { reply: isReply(shown, index) }]}>
      <h3 class="caption">{speaker(shown, index)} <code>{role}</code></h3>
      <pre>{content}</pre>
    </div>
  {/each}
  <details>
    <summary>The grammar that the reply was held to</summary>
    <pre>{shown.grammar}</pre>
  </details>
{/snippet}

<div class="transcript">
  <p class="muted">
    Exactly what was sent, and what came back.
    {#if isShorthand}The built-in model reads a shorthand, with one letter for each name or message.{/if}
    {#if temperature === undefined || parameters?.temperature === null}Seed {seed}.{:else}Temperature
      {temperature}, seed {seed}.{/if}
    {#if tokens}
      {count(tokens.final, 'token')} in all, of which {tokens.processed.toLocaleString('en')} had to be
      processed.
    {/if}
    {#if madeBy}
      Made by {madeBy.model}
      {madeBy.quantization} on {madeBy.engine}, in {madeBy.seconds} s.
    {/if}
  </p>
  {@render conversation(transcript)}
  {#if parameters}
    <details>
      <summary>The sampling parameters that were sent</summary>
      <pre>{JSON.stringify(parameters, null, 2)}</pre>
      {#if Object.values(parameters).includes(null)}
        <p class="muted">The server refused those that are null.</p>
      {/if}
    </details>
  {/if}
</div>

<style>
  .transcript {
    grid-column: 1 / -1;
  }

  .message,
  details {
    margin-top: 12px;
  }

  h3 code {
    float: right;
    font-size: 11px;
  }

  pre {
    margin-top: 3px;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--sunken);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .reply h3 {
    color: var(--model);
  }

  .reply pre {
    background: var(--model-wash);
  }

  summary {
    cursor: pointer;
  }
</style>

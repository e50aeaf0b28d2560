<script lang="ts">
  import { isAboutMoment, type Question } from '../format/question.ts';

  let { question }: { question: Question } = $props();

  const ENDINGS = { one: 'st', two: 'nd', few: 'rd' } as Record<string, string>;
  const ordinal = (number: number) =>
    `${number}${ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th'}`;
  const after = $derived.by(() => {
    if (!isAboutMoment(question)) return '';
    const { line, visit } = question;
    return `after line ${line}${visit ? ` runs for the ${ordinal(visit)} time` : ''}`;
  });
</script>

{#if question.kind === 'output'}What does it print?
{:else if question.kind === 'value'}What is <code>{question.name}</code> {after}?
{:else if question.kind === 'values'}What are
  {#each question.names as name, at (at)}{at === 0
      ? ''
      : at === question.names.length - 1
        ? ' and '
        : ', '}<code>{name}</code>{/each}
  {after}?
{:else if question.kind === 'next-line'}Which line runs {after}?
{:else if question.kind === 'sharing'}Which names point to the very same object as
  <code>{question.name}</code>
  {after}?
{:else if question.kind === 'runs'}How many times does line {question.line} run?
{:else if question.kind === 'calls'}How many times is <code>{question.name}</code> called?
{:else if question.kind === 'display'}What does the shell display for each line?
{:else if question.kind === 'choice'}Which is right?
{:else if question.kind === 'blank'}What goes in the blank on line {question.line}?
{:else if question.kind === 'order'}Put the lines in order
{:else if question.kind === 'input'}Which input gives this output?
{:else}Make the program pass its tests{/if}

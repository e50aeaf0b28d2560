<script lang="ts">
  import { ALL_WAYS, type Way } from '../../predict/ways.ts';
  import MenuChoice from '../MenuChoice.svelte';
  import Popover from '../Popover.svelte';

  let { way = $bindable() }: { way: Way } = $props();

  const CHOICES: Record<Way, { name: string; hint: string }> = {
    trace: { name: 'Whole trace', hint: 'It writes every step, with no help.' },
    steps: { name: 'Step by step', hint: 'It predicts one step, is told the truth, and goes on.' },
    output: { name: 'Output only', hint: 'It says only what the program prints.' },
    reasoning: {
      name: 'Output, reasoning first',
      hint: 'A general model thinks aloud, and then says that.',
    },
  };
</script>

<Popover label="How to ask the model: {CHOICES[way].name.toLowerCase()}">
  {#snippet children(close)}
    {#each ALL_WAYS as each (each)}
      <MenuChoice
        {...CHOICES[each]}
        aria-current={each === way}
        onclick={() => (close(), (way = each))}
      />
    {/each}
  {/snippet}
</Popover>

<script lang="ts">
  /** Says how sure a model was of a row: if it had doubts, or else if `always`. */
  let { probability, always }: { probability: number | undefined; always: boolean } = $props();

  /** docs/results.md gives how often the rows on each side of this are right. */
  const SURE = 0.8;
</script>

{#if probability !== undefined && (always || probability < SURE)}
  <small
    class="muted"
    title="The model’s own chance of writing just this row. It is shown when it is under 80%."
  >
    {probability < 0.01 ? 'under 1' : Math.floor(100 * probability)}% sure
  </small>
{/if}

<style>
  small {
    float: right;
    margin: 2px 0 0 6px;
    font-size: 12px;
    white-space: nowrap;
  }
</style>

<script lang="ts">
  import type { HallSummary as Summary } from '../../../shared/protocol';
  import Experiment from '../../components/chart/Experiment.svelte';
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import Fitted from './Fitted.svelte';

  let { summary }: { summary: Summary } = $props();

  /** A first round is one chart, which may have the whole screen. */
  const sparse = $derived(summary.counts.every(({ round }) => round === 1));
</script>

{#if summary.experiment}
  <Experiment experiment={summary.experiment} />
{:else}
  <Fitted><div class={{ sparse }}><HallSummary {summary} /></div></Fitted>
{/if}

<style>
  div {
    --aside-size: 0.9em;
    font-size: 0.85em;
  }

  .sparse {
    --tallest-bar: 6em;
    font-size: 1.1em;
  }
</style>

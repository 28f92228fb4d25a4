<script lang="ts">
  import type { HallSummary as Summary } from '../../../shared/protocol';
  import Experiment from '../../components/chart/Experiment.svelte';
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import Fitted from './Fitted.svelte';

  let { summary }: { summary: Summary } = $props();

  /** The last two rounds can be compared from the back row. The console has them all. */
  const rounds = $derived([...new Set(summary.counts.map(({ round }) => round))].slice(-2));
  const counts = $derived(summary.counts.filter(({ round }) => rounds.includes(round)));
</script>

{#if summary.experiment}
  <Experiment experiment={summary.experiment} />
{:else}
  <Fitted>
    <div class={{ sparse: rounds.length < 2 }}>
      <HallSummary summary={{ ...summary, counts }} />
    </div>
  </Fitted>
{/if}

<style>
  div {
    --aside-size: 0.9em;
    --tallest-bar: 3em;
  }

  .sparse {
    --tallest-bar: 6em;
    font-size: 1.1em;
  }
</style>

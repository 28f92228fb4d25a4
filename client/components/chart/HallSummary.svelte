<script lang="ts">
  import type { HallSummary } from '../../../shared/protocol';
  import Chart from './Chart.svelte';

  let { summary }: { summary: HallSummary } = $props();

  const points = $derived(summary.counts.map(({ size, total }) => ({ x: size.all, y: total })));
</script>

<Chart
  title="Messages at each table"
  xLabel="Processes"
  yLabel="Messages"
  series={[{ label: 'Tables', style: 'points', points }]}
/>

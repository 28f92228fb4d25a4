<script lang="ts">
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { replyTo } from '../../lib/reply';
  import type { Send } from './commands';

  let { table, send }: { table: number; send: Send } = $props();
</script>

<Loaded load={() => replyTo(send({ type: 'summary' }), 'summary')}>
  {#snippet children(summary)}
    <HallSummary {summary} {table} />
  {/snippet}
</Loaded>

<script lang="ts">
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import type { Send } from './commands';
  import { query } from './commands';

  let { table, send }: { table: number; send: Send } = $props();
</script>

<Loaded load={() => query(send, 'summary')}>
  {#snippet children({ summary })}
    {#if summary}<HallSummary {summary} {table} />{/if}
  {/snippet}
</Loaded>

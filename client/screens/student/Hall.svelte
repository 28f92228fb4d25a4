<script lang="ts">
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import Loaded from '../../components/play/Loaded.svelte';
  import type { Send } from './commands.svelte';
  import { query } from './commands.svelte';

  let { send }: { send: Send } = $props();
</script>

<Loaded load={() => query(send, 'summary')}>
  {#snippet children({ summary })}
    {#if summary}<HallSummary {summary} />{/if}
  {/snippet}
</Loaded>

<script lang="ts">
  import type { RunResult } from '../../../shared/protocol';
  import Debrief from '../../components/replay/Debrief.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../lib/algorithms';
  import { fetchRun, runLink } from '../../lib/runs';

  let { code, result }: { code: string; result: RunResult } = $props();

  const { run, rules, seat } = $derived(result);
</script>

<Loaded load={() => Promise.all([loadAlgorithm(result.algorithm, rules), fetchRun(code, run)])}>
  {#snippet children([algorithm, file])}
    <Debrief {algorithm} {file} you={seat} link={runLink(code, run)} />
  {/snippet}
</Loaded>

<script lang="ts">
  import type { HallSummary } from '../../../shared/protocol';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithms } from '../../lib/algorithms';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';
  import Experiment from './Experiment.svelte';
  import Guesses from './Guesses.svelte';
  import TableCounts from './TableCounts.svelte';

  let { summary, table }: { summary: HallSummary; table?: number } = $props();

  const names = $derived(summary.counts.map(({ algorithm }) => algorithm));
</script>

<div class="hall-summary">
  {#if summary.experiment}
    <div class="experiment"><Experiment experiment={summary.experiment} {table} /></div>
  {/if}
  {#if summary.guesses}<Guesses guesses={summary.guesses} />{/if}
  {#if summary.counts.length > 0}
    <Loaded load={() => loadAlgorithms(names)} version={[...new Set(names)].join()}>
      {#snippet children(algorithms)}<TableCounts counts={summary.counts} {algorithms} />{/snippet}
    </Loaded>
  {:else}
    <p class="muted">{say(SUMMARY_WORDS).noneYet}</p>
  {/if}
</div>

<style>
  .hall-summary {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(20em, 40%)), 1fr));
    gap: 0.8em 2em;
  }

  .experiment {
    grid-column: 1 / -1;
    height: 27em;
    font-size: 0.875em;
  }
</style>

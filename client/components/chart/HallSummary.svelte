<!-- The round's finished runs against the textbook. It fills its box, and is sized in em. -->
<script lang="ts">
  import type { HallSummary } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';
  import CurveChart from './CurveChart.svelte';
  import Failures from './Failures.svelte';
  import Spread from './Spread.svelte';

  let { summary }: { summary?: HallSummary } = $props();

  const words = $derived(say(SUMMARY_WORDS));
</script>

{#if summary}
  {const { curve, counts, tables } = $derived(summary)}
  {const finished = $derived(new Set(counts.map(({ table }) => table)).size)}
  <div class="hall-summary">
    <div class="title">
      <h2>{curve ? say(curve.title) : words.counts}</h2>
      <p class="muted">
        {words.finished(finished, tables)}
        {#if counts.length > finished}· {words.runs(counts.length)}{/if}
      </p>
    </div>
    <Failures endings={counts} {tables} />
    {#if curve}<CurveChart textbook={curve} points={counts} />{:else}<Spread {summary} />{/if}
  </div>
{:else}
  <p class="muted">{words.noneYet}</p>
{/if}

<style>
  .hall-summary {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    height: 100%;
    min-height: 22em;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
    align-items: baseline;
    justify-content: space-between;
  }

  .title h2 {
    font-size: 1.5em;
  }
</style>

<!-- Each table's count against what was varied, over the textbook's curve. It fills its parent. -->
<script lang="ts">
  import type { RunCount } from '../../../shared/protocol';
  import type { TextbookCurve } from '../../../shared/teaching/variation';
  import { say } from '../../lib/language.svelte';
  import { outcomeName } from '../../lib/outcomes';
  import { CURVE_CHART_WORDS } from '../../locales/curve-chart';
  import CurvePlot from './CurvePlot.svelte';

  let { textbook, points }: { textbook: TextbookCurve; points: RunCount[] } = $props();

  const RULER_EM = 10;

  const words = $derived(say(CURVE_CHART_WORDS));
  const { curve } = $derived(textbook);
  const oddities = $derived([...new Set(points.flatMap(({ odd }) => odd ?? []))]);
  const failures = $derived(
    [...new Set(points.map(({ outcome }) => outcome))].filter((outcome) => outcome !== 'elected'),
  );
  let [width, height, ruler] = $state([0, 0, 0]);
  const em = $derived(ruler / RULER_EM);
</script>

<figure>
  <p class="muted">{words.messages}</p>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <div style:width="{RULER_EM}em" bind:clientWidth={ruler}></div>
    {#if em > 0}<CurvePlot {curve} {points} width={width / em} height={height / em} />{/if}
  </div>
  <p class="axis">{say(textbook.axis)}</p>
  <p class="key muted" aria-hidden="true">
    {#if points.some(({ outcome }) => outcome === 'elected')}<span><i></i> {words.table}</span>{/if}
    {#if failures.length > 0}
      <span><i class="failed"></i> {failures.map(outcomeName).join(', ')}</span>
    {/if}
    <span class="times"><b>×</b> {words.several}</span>
    {#if oddities.length > 0}
      <span><i class="odd"></i> {oddities.map((odd) => words.odd[odd]).join(', ')}</span>
    {/if}
    <span><i class="curve"></i> {say(textbook.curveLabel)}</span>
  </p>
  <ul class="visually-hidden">
    {#each points as { run, table, x, total, odd, outcome } (run)}
      <li>
        {words.point(table, curve.find((place) => place.x === x)?.label ?? '', total)}
        {odd ? `(${words.odd[odd]})` : ''} · {outcomeName(outcome)}
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    position: relative;
    display: flex;
    flex-direction: column;
    flex: 1;
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
    align-items: baseline;
    justify-content: center;
  }

  .plot {
    position: relative;
    flex: 1;
    min-height: 12em;
    margin-top: 0.6em;
  }

  .axis {
    font-weight: 700;
    text-align: center;
  }

  i {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    border: 0.15em solid var(--right);
    border-radius: 50%;
    background: var(--right);
  }

  b {
    color: var(--right);
  }

  .failed {
    border-color: var(--wrong);
    border-radius: 0;
    background: var(--wrong);
  }

  figure:not(:has(:global(.several))) .times {
    display: none;
  }

  .odd {
    background: none;
  }

  .curve {
    width: 1.6em;
    height: 0.35em;
    border: 0;
    border-top: 0.16em dashed var(--muted);
    border-radius: 0;
    background: none;
  }
</style>

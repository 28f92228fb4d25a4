<!-- Each table's count against what was varied, over the textbook's curve. It fills its parent. -->
<script lang="ts">
  import type { HallExperiment } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { EXPERIMENT_WORDS } from '../../locales/experiment';
  import ExperimentPlot from './ExperimentPlot.svelte';

  let { experiment, table }: { experiment: HallExperiment; table?: number } = $props();

  const RULER_EM = 10;

  const words = $derived(say(EXPERIMENT_WORDS));
  const { points, curve } = $derived(experiment);
  const oddities = $derived([...new Set(points.flatMap(({ odd }) => odd ?? []))]);
  let [width, height, ruler] = $state([0, 0, 0]);
  const em = $derived(ruler / RULER_EM);
</script>

<figure>
  <figcaption>
    <h2>{say(experiment.title)}</h2>
    <span class="muted">{words.finished(experiment.finished, experiment.tables)}</span>
  </figcaption>
  <p class="muted">{words.messages}</p>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <div style:width="{RULER_EM}em" bind:clientWidth={ruler}></div>
    {#if em > 0}<ExperimentPlot {experiment} {table} width={width / em} height={height / em} />{/if}
  </div>
  <p class="axis">{say(experiment.axis)}</p>
  <p class="key muted" aria-hidden="true">
    <span><i></i> {words.table}</span>
    <span><b>×</b> {words.several}</span>
    {#if oddities.length > 0}
      <span><i class="odd"></i> {oddities.map((odd) => words.odd[odd]).join(', ')}</span>
    {/if}
    <span><i class="curve"></i> {say(experiment.curveLabel)}</span>
  </p>
  <ul class="visually-hidden">
    {#each points as { run, table, x, total, odd } (run)}
      <li>
        {words.point(table, curve.find((place) => place.x === x)?.label ?? '', total)}
        {odd ? `(${words.odd[odd]})` : ''}
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  figcaption,
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
    align-items: baseline;
    justify-content: space-between;
  }

  figure h2 {
    font-size: 1.5em;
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

  .key {
    justify-content: center;
  }

  i {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    border: 0.15em solid var(--ask);
    border-radius: 50%;
    background: var(--ask);
  }

  b {
    color: var(--ask);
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

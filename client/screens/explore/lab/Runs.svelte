<script lang="ts">
  import type { Experiment } from '../../../../shared/lab/experiment';
  import { armsOf } from '../../../../shared/lab/experiment';
  import { changesOf } from '../../../../shared/lab/findings';
  import type { Measurement } from '../../../../shared/lab/measure';
  import { valuesOf } from '../../../../shared/lab/measure';
  import Chart from '../../../components/chart/Chart.svelte';
  import type { ChartPoint, Series } from '../../../components/chart/series';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LAB_WORDS } from '../../../locales/lab';
  import OneRun from './OneRun.svelte';
  import { TONES } from './tones';

  let { experiment, measurement }: { experiment: Experiment; measurement: Measurement } = $props();

  const text = $derived(say(LAB_WORDS));
  const arms = $derived(armsOf(experiment));
  const [purpose] = $derived(experiment.metrics);
  const series = $derived(
    arms.map(({ name, label }): Series => ({
      label: say(label),
      style: 'points',
      tone: TONES[name],
      points: valuesOf(measurement, name, purpose).map((y, index) => ({ x: index + 1, y })),
    })),
  );

  /** The run to watch, counted from 0. */
  let index = $state(0);
  let isOpen = $state(false);
  let rival = $state<'off' | 'control'>('off');
  let picker = $state<HTMLElement>();
  const changes = $derived(changesOf(measurement, purpose, rival));

  function open(chosen: number): void {
    index = chosen;
    isOpen = true;
    requestAnimationFrame(() => picker?.scrollIntoView());
  }

  function openPoint({ x }: ChartPoint, picked: Series): void {
    const arm = arms[series.indexOf(picked)]?.name;
    if (arm && arm !== 'on') rival = arm;
    open(x - 1);
  }
</script>

<section class="stack">
  <h2>{text.runs}</h2>
  <div class="card scatter">
    <Chart
      title={text.runsLead}
      xLabel={text.run}
      yLabel={say(purpose.label)}
      {series}
      onpick={openPoint}
    />
  </div>

  <div class="row picker" bind:this={picker}>
    <label class="check">
      {text.run}
      <select bind:value={index}>
        {#each { length: experiment.runs }, run (run)}<option value={run}>{run + 1}</option>{/each}
      </select>
    </label>
    <button type="button" class={{ primary: !isOpen }} onclick={() => open(index)}>
      {text.open}
    </button>
    <button type="button" onclick={() => open(changes.indexOf(Math.min(...changes)))}>
      {text.best}
    </button>
    <button type="button" onclick={() => open(changes.indexOf(Math.max(...changes)))}>
      {text.worst}
    </button>
    {#if isOpen && experiment.arms.control}
      <Choice
        label={text.compareWith}
        options={['off', 'control'] as const}
        nameOf={(name) => say((experiment.arms[name] ?? experiment.arms.off).label)}
        bind:value={rival}
      />
    {/if}
  </div>

  {#if isOpen}
    <div class="pair">
      {#each [rival, 'on'].flatMap( (shown) => arms.filter(({ name }) => name === shown) ) as arm (arm.name)}
        <OneRun {experiment} {measurement} {arm} {index} />
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    margin-top: 0.75rem;
  }

  .scatter :global(figcaption) {
    font-weight: 400;
  }

  .picker {
    scroll-margin-top: 0.5rem;
  }

  @media (max-width: 44rem) {
    .picker > button {
      flex: 1 1 40%;
      padding-inline: 0.4rem;
      font-size: 0.875rem;
    }
  }

  .check {
    font-weight: 700;
    white-space: nowrap;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: 0.75rem;
  }
</style>

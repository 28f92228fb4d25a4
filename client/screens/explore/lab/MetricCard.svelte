<script lang="ts">
  import type { Experiment, Metric } from '../../../../shared/lab/experiment';
  import { armsOf, sweptParameter } from '../../../../shared/lab/experiment';
  import { findingsOf, formatFigure, limitsOf } from '../../../../shared/lab/findings';
  import type { Measurement } from '../../../../shared/lab/measure';
  import { meanOf, sweptValue } from '../../../../shared/lab/measure';
  import Chart from '../../../components/chart/Chart.svelte';
  import type { Series } from '../../../components/chart/series';
  import { toneOf } from '../../../components/chart/series';
  import { language, say } from '../../../lib/language.svelte';
  import { LAB_WORDS } from '../../../locales/lab';
  import Findings from './Findings.svelte';
  import { TONES } from './tones';

  interface Props {
    experiment: Experiment;
    metric: Metric;
    /** At the sliders' settings. */
    measurement: Measurement;
    sweep: Measurement[];
  }

  let { experiment, metric, measurement, sweep }: Props = $props();

  const text = $derived(say(LAB_WORDS));
  const parameter = $derived(say(sweptParameter(experiment).label));
  const series = $derived(
    armsOf(experiment).map(({ name, label }): Series & { figure: number } => ({
      label: say(label),
      style: 'line',
      tone: TONES[name],
      figure: meanOf(measurement, name, metric),
      points: sweep.map((point) => ({
        x: sweptValue(experiment, point),
        y: meanOf(point, name, metric),
      })),
    })),
  );
  const longestBar = $derived(Math.max(...series.map(({ figure }) => figure)) || 1);
</script>

<section class="card" aria-label={say(metric.label)}>
  <h2>{say(metric.label)}</h2>
  <dl>
    {#each series as arm, position (position)}
      <div
        style:--colour={toneOf(arm, position).colour}
        style:--length="{(100 * arm.figure) / longestBar}%"
      >
        <dt>{arm.label}</dt>
        <dd>{formatFigure(arm.figure, language())}</dd>
      </div>
    {/each}
  </dl>
  <Findings findings={findingsOf(experiment, measurement, metric)} />
  <div class="stack chart">
    {#if sweep.length > 0}
      <Chart
        title={text.asItVaries(parameter)}
        xLabel={parameter}
        yLabel={say(metric.label)}
        {series}
      />
      {#if metric === experiment.metrics[0]}<Findings findings={limitsOf(experiment, sweep)} />{/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    /* The charts of neighbouring cards line up at the bottom. */
    grid-template-rows: auto auto 1fr auto;
    gap: 0.5rem;
  }

  h2 {
    font-size: 1.125rem;
  }

  dl,
  dd {
    margin: 0;
  }

  dl div {
    display: flex;
    gap: 0.75rem;
    align-items: baseline;
    justify-content: space-between;
    padding-bottom: 0.5rem;
    background: linear-gradient(to right, var(--colour) var(--length), var(--sunken) 0) bottom /
      100% 0.5rem no-repeat;
  }

  dd {
    font-size: 1.25rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .chart {
    --gap: 0.25rem;
    min-height: 17rem;
    margin-top: 0.25rem;
    font-size: 0.9375rem;
  }
</style>

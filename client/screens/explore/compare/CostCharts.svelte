<script lang="ts">
  import type { Measurement } from '../../../../shared/lab/compare/measure';
  import type { Case, Quantity, Study, StudyName } from '../../../../shared/lab/compare/studies';
  import { CASES, scenarioOf, STUDIES, STUDY_NAMES } from '../../../../shared/lab/compare/studies';
  import { SIDE_BY_SIDE, STUDY_NOTES } from '../../../../shared/lab/compare/text';
  import Chart from '../../../components/chart/Chart.svelte';
  import type { Series } from '../../../components/chart/series';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { COMPARE_WORDS } from '../../../locales/compare';
  import { EXPLORE_WORDS } from '../../../locales/explore';
  import { scenarioLink } from '../watch/scenario-link';

  const WATCHED_SIZE = 6;

  let { measurements }: { measurements: Measurement[] } = $props();

  let caseShown = $state<Case>('worst');
  let studyShown = $state(STUDY_NAMES[0] as StudyName);
  const study: Study = $derived(STUDIES[studyShown]);
  const text = $derived(say(COMPARE_WORDS));

  function nameOf(name: StudyName): string {
    const { algorithm, worst } = STUDIES[name];
    const label = say(algorithm.label);
    return worst(WATCHED_SIZE).starters.length > 1 ? text.everyoneStarts(label) : label;
  }

  function pointsOf(name: StudyName, which: Case, quantity: Quantity): Series['points'] {
    return measurements
      .filter((measurement) => measurement.study === name)
      .map((measurement) => ({ x: measurement.size, y: measurement[which][quantity] }));
  }

  function sideBySide(quantity: Quantity): Series[] {
    return SIDE_BY_SIDE.studies.map((name, tone) => ({
      label: nameOf(name),
      style: 'line',
      tone,
      points: pointsOf(name, caseShown, quantity),
    }));
  }

  function againstTextbook(quantity: Quantity): Series[] {
    return CASES.flatMap((which, tone) => {
      const points = pointsOf(studyShown, which, quantity);
      const curves = (study.curves[quantity] ?? [])
        .filter((curve) => curve.of === which)
        .map(({ formula, at }): Series => ({
          label: formula,
          style: 'dashed',
          tone,
          points: points.map(({ x }) => ({ x, y: at(x) })),
        }));
      return [{ label: text.cases[which], style: 'points', tone, points }, ...curves];
    });
  }
</script>

{#snippet charts(subject: string, counts: Quantity, seriesOf: (quantity: Quantity) => Series[])}
  <div class="charts">
    {#each [counts, 'ticks'] as const as quantity (quantity)}
      <div class="card">
        <Chart
          title="{text.quantities[quantity]} · {subject}"
          xLabel={text.size}
          yLabel={quantity === 'ticks' ? text.ticks : text.quantities[quantity]}
          series={seriesOf(quantity)}
        />
      </div>
    {/each}
  </div>
{/snippet}

{#if measurements.length > 0}
  <section class="stack">
    <h2>{text.againstTextbook}</h2>
    <Choice
      label={say(EXPLORE_WORDS).algorithm}
      options={STUDY_NAMES}
      {nameOf}
      bind:value={studyShown}
    />
    {@render charts(say(study.algorithm.label), study.counts, againstTextbook)}
    <p>{say(STUDY_NOTES[studyShown])}</p>
    <div class="row">
      {#each ['worst', 'best'] as const as which (which)}
        {const scenario = $derived(scenarioOf(study, study[which](WATCHED_SIZE)))}
        <a class="button small" href={scenarioLink(scenario)}>{text.watch[which]}</a>
      {/each}
    </div>
  </section>

  <section class="stack">
    <h2>{say(SIDE_BY_SIDE.title)}</h2>
    <Choice
      label={text.caseShown}
      options={CASES}
      nameOf={(which) => text.cases[which]}
      bind:value={caseShown}
    />
    {@render charts(text.cases[caseShown], 'messages', sideBySide)}
    <p>{say(SIDE_BY_SIDE.note)}</p>
  </section>
{/if}

<style>
  section + section {
    margin-top: 1.5rem;
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 0.75rem;
  }

  p {
    max-width: 52rem;
  }
</style>

<script lang="ts">
  import type { Experiment, NamedArm } from '../../../../shared/lab/experiment';
  import { formatFigure } from '../../../../shared/lab/findings';
  import type { Measurement } from '../../../../shared/lab/measure';
  import { trialOf, valuesOf } from '../../../../shared/lab/measure';
  import { finishWithBots } from '../../../../shared/referee/bots';
  import { startRun } from '../../../../shared/referee/run';
  import Player from '../../../components/replay/Player.svelte';
  import { language, say } from '../../../lib/language.svelte';

  interface Props {
    experiment: Experiment;
    measurement: Measurement;
    arm: NamedArm;
    /** Which of the measured runs, from 0. */
    index: number;
  }

  let { experiment, measurement, arm, index }: Props = $props();

  const run = $derived.by(() => {
    const { algorithm, scenario } = trialOf(experiment, arm, measurement, index);
    return finishWithBots(startRun(algorithm, scenario, 'guided'));
  });
  const figures = $derived(
    experiment.metrics.map((metric) => {
      const value = valuesOf(measurement, arm.name, metric)[index] ?? 0;
      return `${say(metric.label)}: ${formatFigure(value, language())}`;
    }),
  );
</script>

<section class="card stack" aria-label={say(arm.label)}>
  <h3>{say(arm.label)}</h3>
  <p class="muted">{figures.join(' · ')}</p>
  {#key run}<Player {run} />{/key}
</section>

<style>
  section {
    --gap: 0.375rem;
    padding-inline: 0.75rem;
  }

  p {
    font-size: 0.875rem;
  }
</style>

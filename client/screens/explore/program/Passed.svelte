<script lang="ts">
  import type { ProgramTask } from '../../../../shared/model/program-task';
  import type { Cost } from '../../../../shared/programs/costs';
  import Chart from '../../../components/chart/Chart.svelte';
  import type { Series } from '../../../components/chart/series';
  import { say } from '../../../lib/language.svelte';
  import { PROGRAM_WORDS } from '../../../locales/program/page';

  let { task, costs }: { task: ProgramTask; costs: Cost[] } = $props();

  const words = $derived(say(PROGRAM_WORDS));
  const series = $derived(
    costs.flatMap(({ case: name, formula, points }, tone): Series[] => [
      {
        label: words.yours(say(task.costs[name].label)),
        style: 'points',
        points: points.flatMap(({ processes: x, messages: y }) =>
          y === undefined ? [] : { x, y },
        ),
        tone,
      },
      {
        label: words.textbook(formula),
        style: 'dashed',
        points: points.map(({ processes: x, textbook: y }) => ({ x, y })),
        tone,
      },
    ]),
  );
</script>

<div role="status"><h2>✓ {words.allPassed(task.levels.length)}</h2></div>
<Chart title={words.cost} xLabel={words.processes} yLabel={words.messages} {series} />

<style>
  h2 {
    padding: 0.7em 0.9em;
    border-radius: var(--radius);
    background: var(--right-soft);
    font-size: 1.1em;
  }
</style>

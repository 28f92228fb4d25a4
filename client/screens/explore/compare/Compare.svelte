<script lang="ts">
  import type {
    CompareProgress,
    CompareRequest,
    Measurement,
  } from '../../../../shared/lab/compare/measure';
  import { say } from '../../../lib/language.svelte';
  import { COMPARE_WORDS } from '../../../locales/compare';
  import { Background } from '../../../lib/background.svelte';
  import TaskProgress from '../../../controls/TaskProgress.svelte';
  import { freshSeed } from '../../../lib/fresh-random';
  import CostCharts from './CostCharts.svelte';
  import Overtaking from './Overtaking.svelte';

  const LARGEST = [10, 30, 60, 100, 200];
  const SAMPLES = [20, 100, 500];

  const task = new Background<CompareRequest, CompareProgress, Measurement[]>(
    () => new Worker(new URL('./compare.worker.ts', import.meta.url), { type: 'module' }),
  );
  const request = $state({ largest: 10, samples: 100, seed: 1 });
  const measurements = $derived(task.result ?? task.progress?.measurements ?? []);
  const text = $derived(say(COMPARE_WORDS));

  $effect(() => task.start(request));
</script>

<div class="stack">
  <h1>{text.title}</h1>
  <p class="muted">{text.lead}</p>
  <div class="row settings">
    <label class="field">
      {text.largest}
      <select bind:value={request.largest}>
        {#each LARGEST as size (size)}<option value={size}>{size}</option>{/each}
      </select>
    </label>
    <label class="field">
      {text.samples}
      <select bind:value={request.samples}>
        {#each SAMPLES as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </label>
    <button type="button" onclick={() => (request.seed = freshSeed())}>{text.again}</button>
    <div class="task">
      <TaskProgress {task} label={text.measuring} fraction={task.progress?.fraction ?? 0} />
    </div>
  </div>
  <CostCharts {measurements} />
  <Overtaking />
</div>

<style>
  .settings {
    gap: 0.75rem 1.25rem;
    align-items: end;
  }

  .task {
    flex: 1 1 14rem;
  }
</style>

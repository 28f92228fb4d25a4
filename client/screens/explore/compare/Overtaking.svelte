<script lang="ts">
  import { onMount } from 'svelte';
  import type { Overtaking } from '../../../../shared/lab/compare/overtaking';
  import Chart from '../../../components/chart/Chart.svelte';
  import { say } from '../../../lib/language.svelte';
  import { COMPARE_WORDS } from '../../../locales/compare';
  import { Background } from '../../../lib/background.svelte';

  const task = new Background<null, never, Overtaking>(
    () => new Worker(new URL('./overtaking.worker.ts', import.meta.url), { type: 'module' }),
  );
  const text = $derived(say(COMPARE_WORDS));

  onMount(() => task.start(null));
</script>

{#if task.result}
  {const { title, lines, findings } = $derived(task.result)}
  <section class="stack">
    <h2>{say(title)}</h2>
    <div class="card">
      <Chart
        title={text.everyoneStarts(text.quantities.messages)}
        xLabel={text.size}
        yLabel={text.quantities.messages}
        series={lines.map(({ label, points }) => ({ label: say(label), style: 'line', points }))}
      />
    </div>
    <p>{findings.map(say).join(' ')}</p>
  </section>
{/if}

<style>
  section {
    max-width: 52rem;
    margin-top: 1.5rem;
  }
</style>

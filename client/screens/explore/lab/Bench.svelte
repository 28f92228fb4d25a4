<script lang="ts">
  import { untrack } from 'svelte';
  import type { Experiment } from '../../../../shared/lab/experiment';
  import { initialSettings } from '../../../../shared/lab/experiment';
  import { DEFAULT_SEED } from '../../../../shared/lab/measure';
  import HostButton from '../../../components/scenario/HostButton.svelte';
  import { isSite, replaceQuery } from '../../../lib/address';
  import { listOf, say } from '../../../lib/language.svelte';
  import { LAB_WORDS } from '../../../locales/lab';
  import { FRAMED } from '../framed';
  import { pageQuery } from '../query';
  import TaskProgress from '../../../controls/TaskProgress.svelte';
  import { labQuery, readLabQuery } from './lab-query';
  import { Measurements } from './measurements.svelte';
  import MetricCard from './MetricCard.svelte';
  import Runs from './Runs.svelte';
  import Slider from './Slider.svelte';

  let { experiment }: { experiment: Experiment } = $props();

  const linked = untrack(() => readLabQuery(experiment, pageQuery()));
  let settings: Record<string, number> = $state(linked.settings);
  let seed = $state(linked.seed);
  const text = $derived(say(LAB_WORDS));

  const current = new Measurements(() => ({
    name: experiment.name,
    points: [{ ...settings }],
    seed,
  }));
  const swept = new Measurements(() => {
    const { parameter, values } = experiment.sweep;
    // The swept slider is not read, since moving it changes no chart.
    const others = Object.keys(settings).filter((name) => name !== parameter);
    const fixed = Object.fromEntries(others.map((name) => [name, settings[name]]));
    const points = values.map((value) => ({ ...fixed, [parameter]: value }) as typeof settings);
    return { name: experiment.name, points, seed };
  });
  const [measurement] = $derived(current.latest);
  const busy = $derived([swept, current].find(({ task }) => task.status !== 'done')?.task);

  $effect(() => {
    replaceQuery(labQuery(settings, seed));
  });

  function reset(): void {
    settings = initialSettings(experiment);
    seed = DEFAULT_SEED;
  }
</script>

<h1>{say(experiment.title)}</h1>
<p>{say(experiment.introduction)}</p>

{#if linked.ignored.length > 0}
  <p class="problem" role="alert">{text.ignored(listOf(linked.ignored))}</p>
{/if}

<section class="card settings" aria-label={text.settings}>
  {#each Object.entries(experiment.parameters) as [name, parameter] (name)}
    <Slider
      {parameter}
      value={settings[name] ?? parameter.initial}
      onchange={(value) => (settings[name] = value)}
    />
  {/each}
  <div class="row">
    <button type="button" class="small" onclick={() => (seed += 1)}>{text.nextSeed}</button>
    <button type="button" class="small" onclick={reset}>{text.reset}</button>
  </div>
</section>

<div class="status">
  {#if busy}
    <TaskProgress task={busy} label={text.measuring} fraction={busy.progress} />
  {:else}
    <p class="muted">{text.means(experiment.runs)} · {text.seed(seed)} · {text.lowerIsBetter}</p>
  {/if}
</div>

{#if measurement}
  <div class="metrics" aria-busy={busy?.status === 'running'}>
    {#each experiment.metrics as metric (metric.name)}
      <MetricCard {experiment} {metric} {measurement} sweep={swept.latest} />
    {/each}
  </div>
  <p class="drawback"><strong>{text.drawback}</strong> {say(experiment.drawback)}</p>
  {#if experiment.lesson && !FRAMED && !isSite()}
    <div class="row"><HostButton request={{ lesson: experiment.lesson }} label={text.host} /></div>
  {/if}
  <Runs {experiment} {measurement} />
{/if}

<style>
  p {
    max-width: 62rem;
  }

  .settings {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1.5rem;
    align-items: end;
    padding-block: 0.625rem;
  }

  .settings .row {
    align-self: center;
  }

  /* As tall with the progress bar as without. */
  .status {
    display: grid;
    align-items: center;
    height: 2.75rem;
    margin-block: -0.625rem;
    font-size: 0.875rem;
  }

  .metrics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.75rem;
  }

  .drawback {
    max-width: none;
    padding: 0.75rem 1rem;
    border-radius: var(--radius);
    background: var(--attention-soft);
  }
</style>

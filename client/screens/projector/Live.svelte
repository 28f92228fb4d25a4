<!-- The tables play: one of them large, and the progress of all. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import { withoutMemory } from '../../../shared/sim/scene';
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import KindChip from '../../components/KindChip.svelte';
  import Network from '../../components/network/Network.svelte';
  import { describeFocus } from '../../components/room/room-text';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import HallGrid from './HallGrid.svelte';
  import type { Screen } from './screen';

  let { screen }: { screen: Screen<'play'> } = $props();

  /** The projected table's ending stays up for so long before the chart takes its place. */
  const CROWNING_MS = 4000;

  const words = $derived(say(PROJECTOR_WORDS));
  const { focus, summary } = $derived(screen);
  /** A table that talks about its run has finished it. */
  const tables = $derived(
    screen.tables.map((table) =>
      table.status === 'talking' ? { ...table, status: 'over' as const, progress: 1 } : table,
    ),
  );
  const alone = $derived(tables.length === 1);
  const algorithm = $derived(focus && algorithmNamed(focus.algorithm, focus.rules));
  const finished = $derived(tables.filter(({ status }) => status === 'over'));
  const over = $derived(finished.some(({ number }) => number === focus?.table));
  const activity = $derived(
    focus && (over && !focus.ending ? words.finished : describeFocus(focus).join(' · ')),
  );
  const hasChart = $derived(summary !== undefined && !alone);
  let isCharted = $state(false);

  $effect(() => {
    isCharted = false;
    if (!hasChart) return;
    const timer = setTimeout(() => (isCharted = true), CROWNING_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class={['live', { beside: !alone }]}>
  {#if isCharted}
    <div class="chart"><HallSummary {summary} /></div>
  {:else if focus && algorithm}
    <div class="table">
      <div class="picture">
        {#key focus.run}<Network
            {algorithm}
            scene={screen.secrets ? focus.scene : withoutMemory(focus.scene)}
            hiddenIds={focus.hiddenIds}
          />{/key}
      </div>
      <p class={['activity', { over }]}>
        {#if !alone}<b>{say(PROGRESS_WORDS).table(focus.table)}</b>{activity && ' ·'}{/if}
        {activity}
      </p>
      <p class="kinds">
        {#each algorithm.kinds as kind (kind.name)}<KindChip {kind} />{/each}
      </p>
    </div>
  {/if}

  {#if !alone}
    <div class="side">
      <h2>{words.haveFinished(finished.length, tables.length)}</h2>
      <div class="tiles"><HallGrid {tables} shown={isCharted ? undefined : focus?.table} /></div>
    </div>
  {/if}
</div>

<style>
  .live {
    display: flex;
    gap: 0.7em;
  }

  .chart {
    flex: 1;
    min-width: 0;
    font-size: 0.8em;
  }

  .table {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    min-width: 0;
    text-align: center;
  }

  .activity {
    padding: 0.15em 0.4em;
    border-radius: 0.5em;
    line-height: 1.25;
  }

  /* Two lines' room, so that the picture doesn't jump with every move. */
  .beside .activity {
    min-height: 2.8em;
  }

  .over {
    font-weight: 700;
  }

  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
    font-size: 0.75em;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    justify-content: center;
    width: 24%;
  }

  .tiles {
    flex: 1;
    min-height: 0;
  }

  h2 {
    font-size: 1em;
    text-align: center;
  }
</style>

<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { Focus, ProjectorView } from '../../../shared/protocol';
  import KindChip from '../../components/KindChip.svelte';
  import Network from '../../components/network/Network.svelte';
  import { describeFocus } from '../../components/room/room-text';
  import { describeProgress } from '../../components/room/progress';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import HallGrid from './HallGrid.svelte';
  import Slips from './Slips.svelte';

  let { view }: { view: ProjectorView } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const { focus, tables, round, misconceptions } = $derived(view);
  const alone = $derived(tables.length === 1);
  const algorithm = $derived(focus && algorithmNamed(focus.algorithm));
  const over = $derived(tables.find(({ number }) => number === focus?.number)?.status === 'over');

  /** While others play on, the hall learns that a table has finished, but not how. */
  function activityAt(table: Focus): string[] {
    if (over && !table.ending) return [words.finished, say(PROGRESS_WORDS).messages(table.total)];
    return describeFocus(table);
  }
</script>

<div class={['live', { beside: !alone || misconceptions.length > 0 }]}>
  {#if focus && algorithm}
    <div class="table">
      <div class="picture">
        {#key focus.run}<Network
            {algorithm}
            scene={focus.scene}
            hiddenIds={focus.hiddenIds}
          />{/key}
      </div>
      <p class={['activity', { over }]}>
        {#if !alone}<b>{words.onScreen(focus.number)}</b> ·{/if}
        {activityAt(focus).join(' · ')}
      </p>
      <p class="kinds">
        {#each algorithm.kinds as kind (kind.name)}<KindChip {kind} />{/each}
      </p>
    </div>
  {/if}

  <div class="side">
    {#if round && !alone}
      <h2>{describeProgress(tables)}</h2>
      <div class="tiles"><HallGrid {tables} shown={focus?.number} /></div>
    {/if}
    {#if misconceptions.length > 0}<Slips slips={misconceptions} brief />{/if}
  </div>
</div>

<style>
  .live {
    display: flex;
    gap: 0.7em;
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
    display: none;
    flex-direction: column;
    gap: 0.45em;
    justify-content: center;
    width: 28%;
  }

  .beside .side {
    display: flex;
  }

  .tiles {
    flex: 1;
    min-height: 0;
  }

  h2 {
    font-size: 1em;
  }
</style>

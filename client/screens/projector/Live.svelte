<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { ProjectorView } from '../../../shared/protocol';
  import KindChip from '../../components/KindChip.svelte';
  import Network from '../../components/network/Network.svelte';
  import { describeFocus, describeProgress } from '../../components/room/hall';
  import { say } from '../../lib/language.svelte';
  import { projectorWords } from '../../locales/projector';
  import HallGrid from './HallGrid.svelte';
  import Slips from './Slips.svelte';

  let { view }: { view: ProjectorView } = $props();

  const words = $derived(say(projectorWords));
  const { focus, tables } = $derived(view);
  const algorithm = $derived(focus && algorithmNamed(focus.algorithm));
</script>

<div class="live">
  <div class="network">
    {#if focus && algorithm}<Network {algorithm} scene={focus.scene} />{/if}
  </div>

  <div class="side">
    {#if tables.length > 1}
      <h2>{describeProgress(tables)}</h2>
      <HallGrid {tables} shown={focus?.number} />
    {:else if focus?.lesson}
      <p class="briefing">{say(focus.lesson.briefing)}</p>
    {/if}

    {#if focus && algorithm}
      <h2>{words.onScreen(focus.number)}</h2>
      <p class="activity">{describeFocus(focus)}</p>
      <p class="kinds">
        {#each algorithm.kinds as kind (kind.name)}<KindChip {kind} />{/each}
      </p>
    {/if}
    <Slips slips={view.misconceptions} most={2} />
  </div>
</div>

<style>
  .live {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 1em;
  }

  .network {
    height: 100%;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    justify-content: center;
  }

  h2 {
    font-size: 1.15em;
  }

  .briefing {
    margin-bottom: 1em;
    font-size: 1.15em;
  }

  /* Two lines' room, so that the page doesn't jump with every move. */
  .activity {
    flex: none;
    min-height: 2lh;
    align-content: center;
    line-height: 1.25;
  }

  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
</style>

<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { ProjectorView } from '../../../shared/protocol';
  import KindChip from '../../components/KindChip.svelte';
  import Network from '../../components/network/Network.svelte';
  import { describeFocus } from '../../components/room/hall';
  import { describeProgress } from '../../components/room/progress';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import HallGrid from './HallGrid.svelte';
  import Slips from './Slips.svelte';

  let { view }: { view: ProjectorView } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const { focus, tables, round } = $derived(view);
  const alone = $derived(tables.length === 1);
  const algorithm = $derived(focus && algorithmNamed(focus.algorithm));
</script>

<div class={['live', { alone }]}>
  <div class="network">
    {#if focus && algorithm}<Network {algorithm} scene={focus.scene} />{/if}
  </div>

  <div class="side">
    {#if round && !alone}
      <h2>{describeProgress(tables, round)}</h2>
      <HallGrid {tables} {round} shown={focus?.number} />
    {:else if focus?.lesson}
      <p class="briefing">{say(focus.lesson.briefing)}</p>
    {/if}

    {#if focus && algorithm}
      {#if !alone}<h2>{words.onScreen(focus.number)}</h2>{/if}
      <p class="activity">{describeFocus(focus).join('\n')}</p>
      <p class="kinds">
        {#each algorithm.kinds as kind (kind.name)}<KindChip {kind} />{/each}
      </p>
    {/if}
    {#if view.misconceptions.length > 0}<Slips slips={view.misconceptions} brief />{/if}
  </div>
</div>

<style>
  .live {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 1em;
  }

  /* With no hall to show, the one table gets the room: it may have thirty seats. */
  .alone {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.5em;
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
  }

  /* Two lines' room, so that the page doesn't jump with every move. */
  .activity {
    flex: none;
    min-height: 2lh;
    align-content: center;
    line-height: 1.25;
    white-space: pre-line;
  }

  .alone .activity {
    min-height: 3lh;
    font-weight: 700;
  }

  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
</style>

<script lang="ts">
  import { algorithmOfRun } from '../../../shared/algorithms';
  import type { HallSummary as Summary, ProjectorView } from '../../../shared/protocol';
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import Debrief from '../../components/replay/Debrief.svelte';
  import { roundTitle, titleOf } from '../../components/room/hall';
  import { countFinished } from '../../components/room/progress';
  import QrCode from '../../components/room/QrCode.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { fetchRun } from '../../lib/runs';
  import { HALL_WORDS } from '../../locales/hall';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Fitted from './Fitted.svelte';
  import Invitation from './Invitation.svelte';
  import Live from './Live.svelte';
  import Slips from './Slips.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    view: ProjectorView;
    loadSummary: () => Promise<Summary>;
  }

  let { view, loadSummary }: Props = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const hall = $derived(say(HALL_WORDS));
  const { round, focus } = $derived(view);
  const inviting = $derived(view.show === 'join' || !round);
  // A run can be fetched only once it is over; until then the table stays live.
  const replaying = $derived(!inviting && view.show === 'replay' && focus?.ending !== undefined);
  const aboutHall = $derived(view.show === 'summary' || view.show === 'slips');
  /** While the hall looks back, the heading and the way to join make room. */
  const compact = $derived(!inviting && (replaying || aboutHall));

  /** A first round without predictions is one chart, which may have the whole screen. */
  function isSparse({ predictions, counts }: Summary): boolean {
    return !predictions && counts.every((count) => count.round === 1);
  }
</script>

<div class="stage">
  <header class={{ compact }}>
    <h1>
      {inviting || !round ? titleOf(view.next) : roundTitle(round, aboutHall ? null : focus)}
      {#if replaying && focus && view.tables.length > 1}<span class="muted">
          · {hall.table(focus.number)}
        </span>{/if}
    </h1>
    {#if !inviting && !view.locked}
      <p class={['join', { stacked: !compact }]}><span>{words.join}</span> <b>{view.code}</b></p>
      {#if !compact}<div class="qr"><QrCode link={view.joinUrl} label={hall.qrCode} /></div>{/if}
    {/if}
  </header>

  <main>
    {#if inviting}
      <Invitation {view} />
    {:else if view.show === 'summary'}
      <Fitted>
        <Loaded load={loadSummary} version="{round?.number}/{countFinished(view.tables)}">
          {#snippet children(summary)}<div class={['summary', { sparse: isSparse(summary) }]}>
              <HallSummary {summary} />
            </div>{/snippet}
        </Loaded>
      </Fitted>
    {:else if view.show === 'slips'}
      <Fitted><Slips slips={view.misconceptions} /></Fitted>
    {:else if replaying && focus}
      {#key `${focus.run}/${focus.steps}`}
        <Loaded load={() => fetchRun(view.code, focus.run)}>
          {#snippet children(file)}
            <Debrief
              algorithm={algorithmOfRun(file)}
              {file}
              question={focus.lesson?.question}
              presenter
            />
          {/snippet}
        </Loaded>
      {/key}
    {:else}
      <Live {view} />
    {/if}
  </main>

  <div class="announcements" role="status">
    {#if view.paused}<p class="paused">{hall.paused}</p>{/if}
    {#if view.predicted !== null}
      <p>{words.predict} <b>{hall.predicted(view.predicted, view.joined)}</b></p>
    {/if}
  </div>
  <div class="tools"><Tools /></div>
</div>

<style>
  /* Everything inside is sized in em, so the picture fills any projector. */
  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4em;
    padding: 0.7em 1.2em 0.4em;
    font-size: min(2.35vw, 3.4vh);
  }

  header,
  .announcements {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }

  .compact {
    font-size: 0.8em;
  }

  h1 {
    flex: 1;
    font-size: 1.35em;
  }

  h1 span {
    font-weight: 400;
    white-space: nowrap;
  }

  .join {
    font-size: 1.4em;
    white-space: nowrap;
  }

  .stacked {
    line-height: 1.15;
    text-align: end;
  }

  .stacked span {
    display: block;
    font-size: 0.7em;
  }

  .join b {
    letter-spacing: 0.1em;
  }

  .qr {
    width: 4.4em;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .summary {
    font-size: 0.85em;
  }

  .summary.sparse {
    --tallest-bar: 6em;
    font-size: 1.1em;
  }

  .announcements p {
    flex: auto;
    padding: 0.35em 0.8em;
    border: 0.1em solid var(--ink);
    border-radius: 0.5em;
    background: var(--attention-soft);
    text-align: center;
  }

  .announcements .paused {
    background: var(--ink);
    color: var(--on-solid);
    font-size: 1.4em;
    font-weight: 700;
  }

  .announcements b {
    white-space: nowrap;
  }

  /* These are for whoever has the pointer, and not for the hall. */
  .tools {
    position: fixed;
    right: 0.5rem;
    bottom: 0.5rem;
    opacity: 0;
  }

  .stage:hover .tools,
  .tools:focus-within {
    opacity: 1;
  }

  :global(:fullscreen) .tools {
    display: none;
  }
</style>

<script lang="ts">
  import type { ProjectorView } from '../../../shared/protocol';
  import { roundTitle, titleOf } from '../../components/room/room-text';
  import QrCode from '../../components/room/QrCode.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import { TRAITOR_WORDS } from '../../locales/traitor';

  let { view, show }: { view: ProjectorView; show: ProjectorView['show'] } = $props();

  const hall = $derived(say(PROGRESS_WORDS));
  const { round, focus, tables } = $derived(view);
  /** A poll lies over the table that would be shown, and may be about another. */
  const aboutTable = $derived(!view.poll && (show === 'live' || show === 'replay'));
  /** While the hall looks back, the heading and the way to join make room. */
  const compact = $derived(view.poll !== undefined || (show !== 'join' && show !== 'live'));
</script>

<header class={{ compact }}>
  <div class="title">
    <h1>
      {show === 'join' || !round
        ? titleOf(view.next)
        : roundTitle(round, aboutTable ? focus : null)}
      {#if aboutTable && show === 'replay' && focus && tables.length > 1}
        <span class="muted">· {hall.table(focus.number)}</span>
      {/if}
    </h1>
    {#if aboutTable && show === 'live' && view.hunt}
      <p class="briefing muted">{say(TRAITOR_WORDS).option}</p>
    {:else if aboutTable && show === 'live' && tables.length === 1 && focus?.lesson?.briefing}
      <p class="briefing muted" dir="auto">{say(focus.lesson.briefing)}</p>
    {/if}
  </div>
  {#if (show !== 'join' || view.poll) && !view.locked}
    <p class="join"><span>{say(PROJECTOR_WORDS).join}</span> <b>{view.code}</b></p>
    {#if !compact}<div class="qr"><QrCode link={view.joinUrl} label={hall.qrCode} /></div>{/if}
  {/if}
</header>

<style>
  header {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }

  .compact {
    font-size: 0.75em;
  }

  .title {
    flex: 1;
  }

  h1 {
    font-size: 1.3em;
  }

  h1 span {
    font-weight: 400;
    white-space: nowrap;
  }

  .briefing {
    font-size: 0.75em;
    line-height: 1.3;
  }

  .join {
    font-size: 1.3em;
    line-height: 1.2;
    text-align: end;
    white-space: nowrap;
  }

  header:not(.compact) .join span {
    display: block;
    font-size: 0.7em;
  }

  .join b {
    letter-spacing: 0.1em;
  }

  .qr {
    flex: none;
    width: 4.2em;
  }
</style>

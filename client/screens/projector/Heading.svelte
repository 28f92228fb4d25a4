<script lang="ts">
  import type { ProjectorView } from '../../../shared/protocol';
  import QrCode from '../../components/room/QrCode.svelte';
  import Mask from '../../components/traitor/Mask.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';

  let { view }: { view: ProjectorView } = $props();

  const hall = $derived(say(PROGRESS_WORDS));
  const words = $derived(say(PROJECTOR_WORDS));
  const { screen, heading } = $derived(view);
  const isInvitation = $derived(screen.at === 'lobby' || screen.at === 'join');
  /** While phones are busy a latecomer can scan the code. Otherwise the heading makes room. */
  const isLarge = $derived(['predict', 'play', 'puzzle'].includes(screen.at));
  const turn = $derived.by(() => {
    if (screen.at !== 'play') return 'turn' in screen ? screen.turn : undefined;
    const slowest = Math.min(...screen.tables.map((table) => table.turn));
    return slowest > 1 ? slowest : undefined;
  });
  const title = $derived.by(() => {
    if (screen.at === 'predict') return words.predict;
    if (screen.at === 'talk') return words.talk;
    return heading && screen.at !== 'slide' ? say(heading.title) : 'Ringleader';
  });
</script>

<header class={{ compact: !isLarge && !isInvitation }}>
  <div class="title">
    <h1>
      {title}
      {#if 'table' in screen}<span class="muted">· {hall.table(screen.table)}</span>{/if}
      {#if turn}<span class="muted">· {words.turn(turn)}</span>{/if}
    </h1>
    {#if screen.at === 'play' && screen.hasTraitors}
      <p class="traitors"><Mask /> {words.traitors}</p>
    {:else if screen.at === 'play' && heading?.text}
      <p class="briefing muted written" dir="auto">{say(heading.text)}</p>
    {/if}
  </div>
  {#if !isInvitation && screen.at !== 'finale' && !view.locked}
    <p class="join"><span>{words.join}</span> <b>{view.code}</b></p>
    {#if isLarge}<div class="qr"><QrCode link={view.joinUrl} label={hall.qrCode} /></div>{/if}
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
    max-height: 3.9em;
    overflow: hidden;
    font-size: 0.8em;
    line-height: 1.3;
  }

  .traitors {
    color: var(--announce);
    font-size: 0.9em;
    font-weight: 700;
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

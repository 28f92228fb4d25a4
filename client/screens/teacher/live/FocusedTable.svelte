<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { Focus, TeacherView } from '../../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../../shared/protocol';
  import Network from '../../../components/network/Network.svelte';
  import { describeFocus } from '../../../components/room/room-text';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { FAULT_WORDS, LIVE_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';
  import Faults from './Faults.svelte';

  interface Props {
    focus: Focus;
    closed: boolean;
    view: TeacherView;
    room: RoomActions;
    ondebrief: () => void;
  }

  let { focus, closed, view, room, ondebrief }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const table = $derived(say(PROGRESS_WORDS).table(focus.number));
  let faultsOpen = $state(false);
</script>

<Panel title={view.pinned ? table : `${table} · ${words.onProjector}`}>
  <div class={['network', { crowded: focus.scene.nodes.length > ROOM_LIMITS.maxTableSize }]}>
    <Network algorithm={algorithmNamed(focus.algorithm)} scene={focus.scene} />
  </div>
  <p>{describeFocus(focus).join(' · ')}</p>
  <div class="row">
    <button class={['small', { primary: focus.ending }]} onclick={ondebrief}>
      {words.openDebrief}
    </button>
    {#if !focus.ending}
      <button class="small" onclick={() => room.send({ type: 'finish', table: focus.number })}>
        {words.finishTable}
      </button>
    {/if}
    {#if !closed}
      <button class="small" aria-expanded={faultsOpen} onclick={() => (faultsOpen = !faultsOpen)}>
        {say(FAULT_WORDS).faults}
        <span aria-hidden="true">{faultsOpen ? '▴' : '▾'}</span>
      </button>
    {/if}
  </div>
  {#if faultsOpen && !closed}
    <div {@attach (form) => form.scrollIntoView({ block: 'nearest' })}>
      <Faults {focus} {view} {room} />
    </div>
  {/if}
</Panel>

<style>
  .network {
    height: clamp(18rem, min(100dvh - 26.5rem, 90vw), 38rem);
  }

  .crowded {
    height: auto;
    aspect-ratio: 1;
  }
</style>

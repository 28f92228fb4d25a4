<script lang="ts">
  import Confirm from '../../controls/Confirm.svelte';
  import { say } from '../../lib/language.svelte';
  import { SETTINGS_WORDS } from '../../locales/console-settings';
  import type { RoomActions } from './room-actions';

  let { code, room, consequence }: { code: string; room: RoomActions; consequence?: string } =
    $props();

  const words = $derived(say(SETTINGS_WORDS));
  let asking = $state(false);
</script>

{#if room.deleteRoom}
  <div><button class="danger" onclick={() => (asking = true)}>{words.deleteRoom}</button></div>
{:else}
  <p class="muted">{words.youAssist}</p>
{/if}

{#if asking && room.deleteRoom}
  <Confirm
    title={words.deleteRoom}
    consequence={consequence ?? words.deleteHelp(code)}
    action={words.deleteForGood}
    onconfirm={room.deleteRoom}
    onclose={() => (asking = false)}
  />
{/if}

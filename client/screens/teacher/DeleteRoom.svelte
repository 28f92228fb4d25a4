<script lang="ts">
  import { say } from '../../lib/language.svelte';
  import { SETTINGS_WORDS } from '../../locales/console-settings';
  import Confirm from './controls/Confirm.svelte';
  import type { Desk } from './desk';

  let { code, desk }: { code: string; desk: Desk } = $props();

  const words = $derived(say(SETTINGS_WORDS));
  let asking = $state(false);
</script>

<div><button class="danger" onclick={() => (asking = true)}>{words.deleteRoom}</button></div>

{#if asking}
  <Confirm
    title={words.deleteRoom}
    consequence={words.deleteHelp(code)}
    action={words.deleteForGood}
    onconfirm={desk.deleteRoom}
    onclose={() => (asking = false)}
  />
{/if}

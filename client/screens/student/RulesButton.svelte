<!-- Puts Rules in the header of a screen that has no seat. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import Rules from '../../components/play/Rules.svelte';
  import InHeader from '../../components/task/InHeader.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';

  let { algorithm, story }: { algorithm: Algorithm; story?: string } = $props();

  const words = $derived(say(PLAY_WORDS));
  let open = $state(false);
</script>

<InHeader>
  <button class="quiet small" onclick={() => (open = true)}>{words.rules}</button>
</InHeader>

{#if open}
  <Dialog light title={words.rules} onclose={() => (open = false)}>
    <Rules {algorithm} {story} />
  </Dialog>
{/if}

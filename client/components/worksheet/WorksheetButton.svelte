<!-- Nothing but the button is downloaded until it is pressed. -->
<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { WORKSHEET_DIALOG_WORDS } from '../../locales/worksheet';
  import type { WorksheetSource } from './request';

  let { source }: { source: WorksheetSource } = $props();

  let open = $state(false);
  const label = $derived(say(WORKSHEET_DIALOG_WORDS).open);
</script>

<button type="button" onclick={() => (open = true)}>{label}</button>

{#if open}
  <Dialog title={label} onclose={() => (open = false)}>
    <Loaded load={() => import('./WorksheetForm.svelte')}>
      {#snippet children({ default: WorksheetForm })}<WorksheetForm {source} />{/snippet}
    </Loaded>
  </Dialog>
{/if}

<!-- The way back from another device, and the way to leave none on a shared one. -->
<script lang="ts">
  import type { HomeworkView } from '../../../../shared/protocol';
  import CopyField from '../../../controls/CopyField.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import { adoptToken, forgetStudent, knownStudents } from '../../../lib/identity';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';

  let { view, token }: { view: HomeworkView; token: string } = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const link = $derived(new URL(`join/${view.code}#${token}`, document.baseURI).href);
  let open = $state<'link' | 'forget'>();

  /** After a merge, the browser may know the student by two tokens. */
  function forget(): void {
    for (const known of knownStudents(view.code)) {
      if (known.token === token || known.name === view.name) forgetStudent(known.token);
    }
    adoptToken(view.code);
    location.reload();
  }
</script>

<div class="row">
  <button class="small" onclick={() => (open = 'link')}>{words.link}</button>
  <button class="small quiet" onclick={() => (open = 'forget')}>{words.forget}</button>
</div>

{#if open}
  <Dialog light title={words[open]} onclose={() => (open = undefined)}>
    <p>{open === 'link' ? words.linkHelp : words.forgetHelp}</p>
    <CopyField label={words.link} value={link} />
    {#if open === 'forget'}<button class="danger" onclick={forget}>{words.forgetNow}</button>{/if}
  </Dialog>
{/if}

<style>
  .row {
    justify-content: space-between;
  }

  .quiet {
    padding-inline: 0;
  }
</style>

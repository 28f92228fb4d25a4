<!-- Another device has given this student's name and number. Closing leaves it to the teacher. -->
<script lang="ts">
  import type { StudentId } from '../../../shared/protocol';
  import { Action } from '../../controls/action.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Problem from '../../controls/Problem.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';

  let { device, send }: { device: StudentId; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const action = new Action();
  let open = $state(true);

  function answer(isMe: boolean): void {
    void action.run(() => send({ type: 'answer-claim', device, isMe }));
  }
</script>

{#if open}
  <TapGuard screen={device}>
    <Dialog title={words.claimed} onclose={() => (open = false)}>
      <p>{words.claimedNote}</p>
      <button onclick={() => answer(true)}>{words.itIsMe}</button>
      <button class="primary" onclick={() => answer(false)}>{words.notMe}</button>
      <Problem failure={action.failure} />
    </Dialog>
  </TapGuard>
{/if}

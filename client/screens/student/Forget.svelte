<!-- For a shared computer, beside "Continue as". -->
<script lang="ts">
  import Confirm from '../../controls/Confirm.svelte';
  import type { KnownStudent } from '../../lib/identity';
  import { forgetDevice } from '../../lib/identity';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { student, onforgotten }: { student: KnownStudent; onforgotten(): void } = $props();

  const words = $derived(say(STUDENT_WORDS));
  let asking = $state(false);

  async function forget(): Promise<boolean> {
    forgetDevice(student);
    onforgotten();
    return true;
  }
</script>

<button
  class="quiet small"
  aria-label={words.forgetWho(student.name)}
  onclick={() => (asking = true)}
>
  {words.forget}
</button>

{#if asking}
  <Confirm
    title={words.forgetWho(student.name)}
    consequence={words.forgetNote}
    action={words.forget}
    onconfirm={forget}
    onclose={() => (asking = false)}
  />
{/if}

<script lang="ts">
  import { untrack } from 'svelte';
  import type { StudentView } from '../../../shared/protocol';
  import { Action } from '../../controls/action.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import Refused from './Refused.svelte';

  let { view, send, onclose }: { view: StudentView; send: Send; onclose(): void } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const action = new Action();
  let name = $state(untrack(() => view.name));
  let number = $state(untrack(() => view.studentNumber ?? ''));

  async function rename(unlisted?: true): Promise<void> {
    const studentNumber = view.studentNumber === undefined ? undefined : number;
    if (await action.run(() => send({ type: 'rename', name, studentNumber, unlisted }))) onclose();
  }
</script>

<Dialog title={words.rename} {onclose}>
  <form
    class="stack"
    onsubmit={(event) => {
      event.preventDefault();
      void rename();
    }}
  >
    <TextField label={words.name} bind:value={name} />
    {#if view.studentNumber !== undefined}
      <TextField label={words.studentNumber} bind:value={number} />
    {/if}
    <Refused failure={action.failure} oninsist={() => rename(true)} />
    <button class="primary">{words.save}</button>
  </form>
</Dialog>

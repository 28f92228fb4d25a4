<!-- Corrects an entry's name and number from a list, whether or not it is still in the room. -->
<script lang="ts">
  import type { StudentEntry } from '../../../../shared/protocol';
  import Dialog from '../../../controls/Dialog.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import type { RoomActions } from '../room-actions';
  import RenameForm from './RenameForm.svelte';

  interface Props {
    student: Pick<StudentEntry, 'id' | 'name' | 'studentNumber'>;
    room: RoomActions;
  }

  let { student, room }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  let isOpen = $state(false);
  const close = (): void => void (isOpen = false);
</script>

<button class="small" aria-label="{words.correct}: {student.name}" onclick={() => (isOpen = true)}>
  {words.correct}
</button>

{#if isOpen}
  <Dialog title={student.name} onclose={close}>
    <RenameForm {student} hasNumber {room} onrenamed={close} />
  </Dialog>
{/if}

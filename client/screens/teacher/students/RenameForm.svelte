<script lang="ts">
  import type { StudentEntry } from '../../../../shared/protocol';
  import TextField from '../../../controls/TextField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import type { RoomActions } from '../room-actions';

  interface Props {
    student: Pick<StudentEntry, 'id' | 'name' | 'studentNumber'>;
    hasNumber: boolean;
    room: RoomActions;
    report?: string;
    onrenamed?: () => void;
  }

  let { student, hasNumber, room, report = $bindable(''), onrenamed }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { id, name, studentNumber } = $derived(student);
  let newName = $derived(name);
  let newNumber = $derived(studentNumber ?? '');

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    report = '';
    const typed = { name: newName, studentNumber: newNumber };
    if (!(await room.send({ type: 'rename', student: id, ...typed }))) return;
    report = say(CONTROL_WORDS).done;
    onrenamed?.();
  }
</script>

<form onsubmit={rename}>
  <TextField label={words.name} bind:value={newName} />
  {#if hasNumber}<TextField label={words.studentNumber} bind:value={newNumber} />{/if}
  <button>{words.rename}</button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: end;
  }

  form > :global(.field) {
    flex: 1 1 9rem;
    min-width: 0;
  }
</style>

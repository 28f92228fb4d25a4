<script lang="ts">
  import type { StudentEntry } from '../../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../../shared/protocol';
  import NumberField from '../../../controls/NumberField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import type { RoomActions } from '../room-actions';

  interface Props {
    student: StudentEntry;
    room: RoomActions;
    /** What the last action did. */
    report: string;
  }

  let { student, room, report = $bindable() }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { id, table } = $derived(student);
  let wanted = $derived(table ?? null);

  async function move(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const to = wanted ?? 1;
    report = '';
    const reply = await room.perform({ type: 'move-student', student: id, table: to });
    if (reply) report = reply.later ? words.movedLater(to) : words.moved(to);
  }
</script>

<form onsubmit={move}>
  <NumberField label={words.table} min={1} max={ROOM_LIMITS.students} bind:value={wanted} />
  <button>{words.move}</button>
</form>

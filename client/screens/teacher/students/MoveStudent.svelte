<script lang="ts">
  import type { StudentEntry, StudentId, TeacherView } from '../../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../../shared/protocol';
  import Choice from '../../../controls/Choice.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import type { RoomActions } from '../room-actions';
  import { describeEntry } from './seat-text';

  interface Props {
    student: StudentEntry;
    view: TeacherView;
    room: RoomActions;
    /** What the last action did. */
    report: string;
  }

  let { student, view, room, report = $bindable() }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { id, table } = $derived(student);
  let wanted = $derived(table ?? null);
  let chosen = $state<StudentId>();

  function isPlaying(number: number | null | undefined): boolean {
    return view.tables.some((each) => each.number === number && each.status !== 'over');
  }

  /** Those at the table that was typed, with whom the student could change places. */
  const others = $derived(
    wanted !== table && isPlaying(table) && isPlaying(wanted)
      ? view.students.filter((other) => other.table === wanted)
      : [],
  );
  const other = $derived(others.find((each) => each.id === chosen) ?? others[0]);

  async function move(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const to = wanted ?? 1;
    report = '';
    const reply = await room.perform({ type: 'move-student', student: id, table: to });
    if (reply) report = reply.later ? words.movedLater(to) : words.moved(to);
  }

  async function swap(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (other?.table === undefined) return;
    const { name } = other;
    report = '';
    const command = { type: 'swap', student: id, other: other.id, table: other.table } as const;
    if (await room.send(command)) report = words.swapped(name);
  }
</script>

<form onsubmit={move}>
  <NumberField label={words.table} min={1} max={ROOM_LIMITS.tableNumber} bind:value={wanted} />
  <button>{words.move}</button>
</form>

{#if other}
  <form onsubmit={swap}>
    <Choice
      dropdown
      label={words.swapWith}
      options={others.map((each) => each.id)}
      nameOf={(each) => describeEntry(others, each)}
      value={other.id}
      onchange={(each) => void (chosen = each)}
    />
    <button>{words.swap}</button>
  </form>
{/if}

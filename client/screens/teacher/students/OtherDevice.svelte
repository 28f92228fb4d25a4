<script lang="ts">
  import type { StudentEntry, StudentId, TeacherView } from '../../../../shared/protocol';
  import Choice from '../../../controls/Choice.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import type { RoomActions } from '../room-actions';
  import ConfirmMerge from './ConfirmMerge.svelte';
  import { describeEntry } from './seat-text';

  /** The new device has only just joined. */
  const MOST_OFFERED = 50;

  interface Props {
    student: StudentEntry;
    view: TeacherView;
    room: RoomActions;
    /** What the last action did. */
    report: string;
  }

  let { student, view, room, report = $bindable() }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { id, device } = $derived(student);
  const { students } = $derived(view);
  let chosen = $state<StudentId>();
  let confirming = $state.raw<StudentEntry>();

  async function separate(other: StudentId): Promise<void> {
    const worked = await room.send({ type: 'separate', student: id, device: other });
    report = worked ? say(CONTROL_WORDS).done : '';
  }

  function ask(event: SubmitEvent, other: StudentId): void {
    event.preventDefault();
    report = '';
    confirming = students.find((each) => each.id === other);
  }
</script>

{#if device}
  <p class="row">
    {words.mergedWith(device.name)}
    <button class="small" onclick={() => separate(device.id)}>{words.undo}</button>
  </p>
{/if}
<!-- In homework a second entry has the same number, and so shows as a claim. -->
{#if view.delivery.kind === 'lecture'}
  <Loaded
    load={() => room.ask({ type: 'devices', student: id })}
    version="{students.length}/{students.at(-1)?.id}"
  >
    {#snippet children({ devices = [] })}
      {const latest = $derived(devices.slice(-MOST_OFFERED).reverse())}
      {const picked = $derived(latest.find((each) => each === chosen) ?? latest[0])}
      {#if picked !== undefined}
        <form onsubmit={(event) => ask(event, picked)}>
          <Choice
            dropdown
            label={words.joinedAs}
            options={latest}
            nameOf={(each) => describeEntry(students, each)}
            value={picked}
            onchange={(each) => void (chosen = each)}
          />
          <button>{words.merge}</button>
        </form>
      {/if}
    {/snippet}
  </Loaded>
{/if}

{#if confirming}
  <ConfirmMerge
    {student}
    device={confirming}
    {view}
    {room}
    onclose={() => (confirming = undefined)}
  />
{/if}

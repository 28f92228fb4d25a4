<script lang="ts">
  import type { RosterEntry, StudentId, TeacherCommand } from '../../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../../shared/protocol';
  import TextField from '../../../controls/TextField.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import type { RoomActions } from '../room-actions';
  import { describeSeat } from './seat-text';

  /** The new device has only just joined. */
  const NEWCOMERS = 50;

  interface Props {
    student: RosterEntry;
    students: RosterEntry[];
    room: RoomActions;
    onclose: () => void;
  }

  let { student, students, room, onclose }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { id, name, table } = $derived(student);
  const newcomers = $derived(
    students
      .filter((other) => other.id > id)
      .slice(-NEWCOMERS)
      .reverse(),
  );
  let newName = $derived(name);
  let newTable = $derived(table ?? null);
  let device = $state<StudentId | ''>('');
  let removing = $state(false);
  let done = $state(false);

  async function submit(event: SubmitEvent, command: TeacherCommand): Promise<void> {
    event.preventDefault();
    done = false;
    done = await room.send(command);
  }
</script>

<Dialog title={name} {onclose}>
  <p class="muted">
    {describeSeat(student)} <b role="status">{done ? say(CONTROL_WORDS).done : ''}</b>
  </p>

  <form onsubmit={(event) => submit(event, { type: 'rename', student: id, name: newName })}>
    <TextField label={words.name} bind:value={newName} />
    <button>{words.rename}</button>
  </form>

  <form
    onsubmit={(event) => submit(event, { type: 'move-student', student: id, table: newTable ?? 1 })}
  >
    <NumberField label={words.table} min={1} max={ROOM_LIMITS.tableNumber} bind:value={newTable} />
    <button>{words.move}</button>
  </form>

  <Switch
    label={words.exempt}
    on={student.noClock}
    onchange={(noClock) => room.send({ type: 'exempt', student: id, noClock })}
  />

  <h3>{words.otherDevice}</h3>
  <small class="muted">{words.otherDeviceHelp(name)}</small>
  <form
    onsubmit={(event) => submit(event, { type: 'give-back', student: id, device: Number(device) })}
  >
    <div class="field">
      <label for="device">{words.joinedAs}</label>
      <select id="device" required bind:value={device}>
        <option value="">…</option>
        {#each newcomers as other (other.id)}
          <option value={other.id}>{other.name} {describeSeat(other)}</option>
        {/each}
      </select>
    </div>
    <button>{words.giveBack}</button>
  </form>

  <div><button class="danger" onclick={() => (removing = true)}>{words.remove}</button></div>
</Dialog>

{#if removing}
  <Confirm
    title={words.remove}
    consequence={words.removeHelp(name)}
    action={words.remove}
    onconfirm={() => room.send({ type: 'remove', student: id })}
    onclose={() => (removing = false)}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: end;
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>

<script lang="ts">
  import type { StudentEntry, StudentId } from '../../../../shared/protocol';
  import Choice from '../../../controls/Choice.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import type { RoomActions } from '../room-actions';
  import { describeEntry } from './seat-text';

  /** The new device has only just joined. */
  const MOST_OFFERED = 50;

  interface Props {
    student: StudentEntry;
    students: StudentEntry[];
    room: RoomActions;
    /** What the last action did. */
    report: string;
  }

  let { student, students, room, report = $bindable() }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { id, name, device } = $derived(student);
  let chosen = $state<StudentId>();
  let confirming = $state.raw<StudentEntry>();

  async function send(type: 'give-back' | 'undo-give-back', other: StudentId): Promise<boolean> {
    report = '';
    const worked = await room.send({ type, student: id, device: other });
    if (worked) report = say(CONTROL_WORDS).done;
    return worked;
  }

  function ask(event: SubmitEvent, other: StudentId): void {
    event.preventDefault();
    confirming = students.find((each) => each.id === other);
  }
</script>

{#if device}
  <p class="row">
    {words.playsOn(device.name)}
    <button class="small" onclick={() => send('undo-give-back', device.id)}>{words.undo}</button>
  </p>
{/if}
<small class="muted">{words.otherDeviceHelp(name)}</small>
<Loaded load={() => room.loadDevices(id)} version="{students.length}/{students.at(-1)?.id}">
  {#snippet children(ids)}
    {const latest = $derived(ids.slice(-MOST_OFFERED).reverse())}
    {const picked = $derived(latest.find((each) => each === chosen) ?? latest[0])}
    {#if picked === undefined}
      <p class="muted">{words.noNewDevice}</p>
    {:else}
      <form onsubmit={(event) => ask(event, picked)}>
        <Choice
          dropdown
          label={words.joinedAs}
          options={latest}
          nameOf={(each) => describeEntry(students, each)}
          value={picked}
          onchange={(each) => void (chosen = each)}
        />
        <button>{words.giveBack}</button>
      </form>
    {/if}
  {/snippet}
</Loaded>

{#if confirming}
  {const other = $derived(confirming)}
  <Confirm
    title={words.giveBack}
    consequence={words.giveBackHelp(other.name, name)}
    action={words.giveBack}
    onconfirm={() => send('give-back', other.id)}
    onclose={() => (confirming = undefined)}
  />
{/if}

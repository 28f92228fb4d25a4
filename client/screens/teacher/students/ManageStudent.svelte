<script lang="ts">
  import type { StudentEntry, TeacherView } from '../../../../shared/protocol';
  import Confirm from '../../../controls/Confirm.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import type { RoomActions } from '../room-actions';
  import MoveStudent from './MoveStudent.svelte';
  import NewLink from './NewLink.svelte';
  import OtherDevice from './OtherDevice.svelte';
  import RenameForm from './RenameForm.svelte';
  import { describeSeat } from './seat-text';

  interface Props {
    student: StudentEntry;
    view: TeacherView;
    room: RoomActions;
  }

  let { student, view, room }: Props = $props();

  const words = $derived(say(STUDENTS_WORDS));
  const { id, name, studentNumber } = $derived(student);
  const hasNumber = $derived(view.settings.askStudentNumber || studentNumber !== undefined);
  const isLecture = $derived(view.delivery.kind === 'lecture');
  let removing = $state(false);
  let report = $state('');
</script>

<div class="stack forms">
  <p class="muted">{describeSeat(student)} <b role="status">{report}</b></p>

  <RenameForm {student} {hasNumber} {room} bind:report />

  {#if isLecture}
    {#if !view.settings.seminar}<MoveStudent {student} {room} bind:report />{/if}
    <Switch
      label={words.exempt}
      on={student.noClock}
      onchange={(noClock) => room.send({ type: 'exempt', student: id, noClock })}
    />
  {/if}

  <h3>{words.otherDevice}</h3>
  <NewLink {student} joinUrl={view.joinUrl} {room} />
  <OtherDevice {student} {view} {room} bind:report />

  <div><button class="danger" onclick={() => (removing = true)}>{words.remove}</button></div>
</div>

{#if removing}
  <Confirm
    title={words.remove}
    consequence={isLecture ? words.removeHelp(name) : words.setAsideHelp(name)}
    action={words.remove}
    onconfirm={() => room.send({ type: 'remove', student: id })}
    onclose={() => (removing = false)}
  />
{/if}

<style>
  .forms :global(form) {
    display: flex;
    gap: 0.5rem;
    align-items: end;
  }

  .forms :global(form > .field) {
    flex: 1 1 9rem;
    min-width: 0;
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>

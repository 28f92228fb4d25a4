<script lang="ts">
  import type { HomeworkResult, StudentResult, TeacherView } from '../../../../shared/protocol';
  import { participation, score } from '../../../../shared/referee/marks';
  import AttemptButton from '../../../components/homework/AttemptButton.svelte';
  import { deadlineText, percentText } from '../../../components/homework/deadline';
  import { courseRoundTitle } from '../../../components/room/course-text';
  import Confirm from '../../../controls/Confirm.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import { say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { GRADEBOOK_WORDS } from '../../../locales/gradebook';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { RoomActions } from '../room-actions';
  import RenameForm from '../students/RenameForm.svelte';
  import AttemptDialog from './AttemptDialog.svelte';
  import DeadlineForm from './DeadlineForm.svelte';

  interface Props {
    view: TeacherView;
    classDue: number;
    student: StudentResult;
    work: HomeworkResult;
    room: RoomActions;
    onclose: () => void;
  }

  let { view, classDue, student, work, room, onclose }: Props = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const students = $derived(say(STUDENTS_WORDS));
  const { figures } = $derived(say(GRADEBOOK_WORDS));
  const { id, name, total } = $derived(student);
  const device = $derived(view.students.find((entry) => entry.id === id)?.device);
  let opened = $state.raw<{ run: string; title: string }>();
  let removing = $state(false);
  let report = $state('');

  /** An extension to the class's deadline, or before it, is none. */
  function extend(due: number): Promise<boolean> {
    return room.send({ type: 'deadline', student: id, due: due > classDue ? due : null });
  }
</script>

<Dialog title={name} width="44rem" {onclose}>
  <p>
    <b>{figures.score}: {percentText(score(total))}</b>
    · {figures.participation}: {percentText(participation(total))}
  </p>
  {#if work.late}<p class="warning">{words.inTime(percentText(work.scoreInTime))}</p>{/if}
  <ul class="lines">
    {#each view.lecture.course.rounds as round, index (index)}
      {const title = $derived(`${index + 1}. ${courseRoundTitle(round)}`)}
      {const attempts = $derived(work.attempts[index] ?? [])}
      <li>
        <div>{title}</div>
        {#each attempts as listing, position (listing.run)}
          <AttemptButton
            {listing}
            number={position + 1}
            among={attempts.length}
            onopen={(run) => (opened = { run, title: `${name} · ${title}` })}
          />
        {:else}
          <span class="muted">{words.notBegun}</span>
        {/each}
      </li>
    {/each}
  </ul>

  <h3>{say(HOMEWORK_WORDS).due(deadlineText(work.due))}</h3>
  <DeadlineForm label={words.ownDeadline} action={words.extend} initial={work.due} onset={extend} />

  <RenameForm {student} hasNumber {room} bind:report />
  <b role="status">{report}</b>
  {#if device}
    <div class="row">
      <p>{words.mergedWith(device.name)}</p>
      <button
        class="small"
        onclick={() => room.send({ type: 'undo-give-back', student: id, device: device.id })}
      >
        {students.undo}
      </button>
    </div>
  {/if}
  <div><button class="danger" onclick={() => (removing = true)}>{students.remove}</button></div>
</Dialog>

{#if opened}
  <AttemptDialog
    title={opened.title}
    run={opened.run}
    {room}
    onclose={() => (opened = undefined)}
  />
{/if}
{#if removing}
  <Confirm
    title={students.remove}
    consequence={words.removeHelp(name)}
    action={students.remove}
    onconfirm={() => room.send({ type: 'remove', student: id })}
    onclose={() => (removing = false)}
  />
{/if}

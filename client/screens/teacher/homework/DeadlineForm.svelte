<!-- Moves the class's deadline or, with `student`, that student's alone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hasCommonKey } from '../../../../shared/classroom/homework/rounds';
  import type { HomeworkConsole, StudentEntry, TeacherView } from '../../../../shared/protocol';
  import { hasPassed } from '../../../components/homework/deadline';
  import DeadlineField from '../../../components/homework/DeadlineField.svelte';
  import { listOf, say } from '../../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import { SET_HOMEWORK_WORDS } from '../../../locales/homework/set';
  import type { RoomActions } from '../room-actions';

  interface Props {
    view: TeacherView<HomeworkConsole>;
    student?: StudentEntry;
    room: RoomActions;
  }

  let { view, student, room }: Props = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const current = $derived(student?.extension ?? view.delivery.due);
  const alike = $derived(
    view.course.rounds.flatMap((round, index) => (hasCommonKey(round) ? `${index + 1}` : [])),
  );
  const lastDue = $derived(
    Math.max(view.delivery.due ?? 0, ...view.students.map(({ extension = 0 }) => extension)),
  );
  let due = $state(untrack(() => current));
  let saved = $state<number | null>();

  async function set(wanted: number | null): Promise<void> {
    saved = undefined;
    if (!(await room.send({ type: 'deadline', student: student?.id, due: wanted }))) return;
    due = saved = wanted ?? view.delivery.due;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (due !== null) void set(due);
  }
</script>

<form class="stack" onsubmit={submit}>
  <DeadlineField label={student ? words.ownDeadline : say(SET_HOMEWORK_WORDS).deadline} bind:due />
  {#if alike.length > 0 && due !== null && due !== current}
    {#if hasPassed(lastDue)}
      <p class="warning">{words.keysOut(listOf(alike))}</p>
    {:else if hasPassed(due) && !student}
      <p class="warning">{words.keysShown(listOf(alike))}</p>
    {:else if due > lastDue && student}
      <p class="warning">{words.keysWait(listOf(alike))}</p>
    {/if}
  {/if}
  <div class="row">
    <button>{student ? words.extend : words.moveDeadline}</button>
    {#if student?.extension}
      <button type="button" class="quiet" onclick={() => set(null)}>{words.takeBack}</button>
    {/if}
    <b role="status">{saved === due && saved === current ? say(CONTROL_WORDS).done : ''}</b>
  </div>
</form>

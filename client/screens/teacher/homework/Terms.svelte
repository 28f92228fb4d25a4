<script lang="ts">
  import type { HomeworkConsole, TeacherView } from '../../../../shared/protocol';
  import { deadlineText } from '../../../components/homework/deadline';
  import { courseRoundTitle, courseTitle } from '../../../components/room/course-text';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETTINGS_WORDS } from '../../../locales/console-settings';
  import { HOMEWORK_CONSOLE_WORDS } from '../../../locales/homework/console';
  import { SET_HOMEWORK_WORDS } from '../../../locales/homework/set';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import DeleteRoom from '../DeleteRoom.svelte';
  import type { RoomActions } from '../room-actions';
  import Invite from '../setup/Invite.svelte';
  import ShareRoom from '../ShareRoom.svelte';
  import DeadlineForm from './DeadlineForm.svelte';

  interface Props {
    view: TeacherView;
    homework: HomeworkConsole;
    room: RoomActions;
  }

  let { view, homework, room }: Props = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const terms = $derived(say(SET_HOMEWORK_WORDS));
  const settings = $derived(say(SETTINGS_WORDS));
  const { course } = $derived(view.lecture);
</script>

<div class="columns">
  <Panel title={courseTitle(course)}>
    <p><b>{say(HOMEWORK_WORDS).due(deadlineText(homework.due))}</b></p>
    <ol>
      {#each course.rounds as round, index (index)}<li>
          <bdi>{courseRoundTitle(round)}</bdi>
        </li>{/each}
    </ol>
    <p class="muted">
      {terms.attempts}: {homework.attempts} · {terms.plays}: {terms.seats[homework.seats]}
    </p>
    <DeadlineForm
      label={terms.deadline}
      action={words.moveDeadline}
      initial={homework.due}
      onset={(due) => room.send({ type: 'deadline', due })}
    />
  </Panel>
  <div class="stack">
    <Invite {view} {room} />
    <Panel title={settings.thisRoom}>
      <p>{settings.secret}</p>
      <ShareRoom {view} {room} />
      <DeleteRoom code={view.code} {room} />
    </Panel>
  </div>
</div>

<style>
  ol {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { hasCommonKey, sharesOf } from '../../../../shared/classroom/homework/rounds';
  import type { HomeworkConsole, TeacherView } from '../../../../shared/protocol';
  import { titleOf } from '../../../../shared/teaching/course/ready';
  import { headingOf } from '../../../../shared/teaching/rounds';
  import { saveCourse } from '../../../course/course-file';
  import { deadlineText, percentText } from '../../../components/homework/deadline';
  import LocalWarning from '../../../components/homework/LocalWarning.svelte';
  import WorksheetButton from '../../../components/worksheet/WorksheetButton.svelte';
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

  let { view, room }: { view: TeacherView<HomeworkConsole>; room: RoomActions } = $props();

  const words = $derived(say(HOMEWORK_CONSOLE_WORDS));
  const terms = $derived(say(SET_HOMEWORK_WORDS));
  const own = $derived(say(HOMEWORK_WORDS));
  const settings = $derived(say(SETTINGS_WORDS));
  const { course } = $derived(view);
  const { due, attempts, seats } = $derived(view.delivery);
  const shares = $derived(
    sharesOf(course.rounds.map((round, at) => ({ round, counted: !!view.rounds[at]?.counted }))),
  );
</script>

<div class="columns">
  <Panel title={say(titleOf(course))}>
    {#if due !== null}<p><b>{own.due(deadlineText(due))}</b></p>{/if}
    <ol class="lines">
      {#each course.rounds as round, index (index)}
        {const share = $derived(shares[index])}
        <li>
          <div>
            {index + 1}. <bdi>{say(headingOf(round).title)}</bdi>
            {#if hasCommonKey(round)}<small class="muted">{words.held}</small>{/if}
          </div>
          <span class="muted">{share ? own.share(percentText(100 * share)) : own.unmarked}</span>
        </li>
      {/each}
    </ol>
    <p class="muted">{terms.attempts}: {attempts} · {terms.plays}: {terms.seats[seats]}</p>
    <div class="row">
      <button onclick={() => saveCourse(course)}>{words.saveCourse}</button>
      <WorksheetButton source={{ course }} />
    </div>
    <DeadlineForm {view} {room} />
  </Panel>
  <div class="stack">
    <LocalWarning joinUrl={view.joinUrl} {course} />
    <Invite {view} {room} />
    <Panel title={settings.thisRoom}>
      <p>{settings.secret}</p>
      <ShareRoom {view} {room} />
      <DeleteRoom code={view.code} {room} />
    </Panel>
  </div>
</div>

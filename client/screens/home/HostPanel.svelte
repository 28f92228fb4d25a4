<script lang="ts">
  import { READY_COURSES } from '../../../shared/teaching/course/ready';
  import { LESSONS } from '../../../shared/teaching/lessons';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import LessonPicker from '../../components/scenario/LessonPicker.svelte';
  import { planFor } from '../../components/scenario/plans';
  import { errorText } from '../../lib/failure';
  import { say } from '../../lib/language.svelte';
  import { isBarredFromHosting } from '../../lib/rooms';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';
  import { LECTURE_WORDS } from '../../locales/lecture';
  import { PLAN_WORDS } from '../../locales/plan';
  import OwnCourse from './OwnCourse.svelte';
  import HomeworkDialog from './HomeworkDialog.svelte';

  const words = $derived(say(PLAN_WORDS));
  const lecture = $derived(say(LECTURE_WORDS));
  let plan = $state.raw(planFor(LESSONS[0]));
  let settingHomework = $state(false);
  let barred = $state(false);

  // If the server can't be asked now, a press of a button gets the same answer later.
  isBarredFromHosting().then(
    (answer) => (barred = answer),
    () => undefined,
  );
</script>

{#if barred}
  <p class="warning">{errorText('not-local')}</p>
  <OwnCourse />
{:else}
  <p>{lecture.readyLectures}</p>
  {#each READY_COURSES as { id, title, course } (id)}
    <HostButton
      request={{ course }}
      label="{say(title)} · {lecture.rounds(course.rounds.length)}"
    />
  {/each}
  <OwnCourse />
  <h3>{lecture.oneLesson}</h3>
  <LessonPicker {plan} onchange={(chosen) => (plan = chosen)} />
  <HostButton request={plan} label={words.openRoom} secondary />
  <small class="muted">{words.openRoomHelp}</small>
  <button onclick={() => (settingHomework = true)}>{say(SET_HOMEWORK_WORDS).home}</button>
  {#if settingHomework}<HomeworkDialog onclose={() => (settingHomework = false)} />{/if}
{/if}

<style>
  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }
</style>

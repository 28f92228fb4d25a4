<!-- What a teacher's link opens once the room has expired: its course. -->
<script lang="ts">
  import type { Course, CourseFile } from '../../../shared/teaching/course/course';
  import { fromCourseFile, toCourseFile } from '../../../shared/teaching/course/course';
  import { saveCourse } from '../../course/course-file';
  import HomeworkButton from '../../components/homework/HomeworkButton.svelte';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import Panel from '../../controls/Panel.svelte';
  import { locale, say } from '../../lib/language.svelte';
  import type { RoomHeading } from '../../lib/rooms';
  import { headingOf } from '../../lib/rooms';
  import { EXPIRY_WORDS } from '../../locales/expiry';
  import { nameOf } from '../../rounds';
  import DeleteRoom from './DeleteRoom.svelte';
  import type { RoomActions } from './room-actions';

  let { code, room }: { code: string; room: RoomActions } = $props();

  const words = $derived(say(EXPIRY_WORDS));
  const days = $derived(new Intl.DateTimeFormat(locale(), { dateStyle: 'long' }));

  async function load(): Promise<RoomHeading & { course: Course }> {
    const course = fromCourseFile((await (await room.request('course')).json()) as CourseFile);
    return { course, ...(await headingOf(code)) };
  }
</script>

<div class="expired">
  <Loaded {load} version={locale()}>
    {#snippet children({ course, title, expiredAt })}
      <Panel title={title ?? course.title}>
        {#if expiredAt}<p>{words.erased(days.format(new Date(expiredAt)))}</p>{/if}
        <ol>
          {#each course.rounds as round, index (index)}
            <li><bdi>{nameOf(round)}</bdi></li>
          {/each}
        </ol>
        <div class="row">
          <HostButton request={{ course: toCourseFile(course) }} label={words.openAgain} />
          <HomeworkButton {course} />
          <button onclick={() => saveCourse(course)}>{words.saveCourse}</button>
        </div>
        <DeleteRoom {code} {room} consequence={words.deleteHelp} />
      </Panel>
    {/snippet}
  </Loaded>
</div>

<style>
  .expired {
    width: min(50rem, 100%);
    margin: 1rem auto 0;
  }

  ol {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>

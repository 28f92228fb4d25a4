<script lang="ts">
  import { untrack } from 'svelte';
  import type { Course } from '../../../../shared/teaching/course/course';
  import { toCourseFile } from '../../../../shared/teaching/course/course';
  import { titleOf } from '../../../../shared/teaching/course/ready';
  import CourseBuilder from '../../../course/CourseBuilder.svelte';
  import { draftOfRoom } from '../../../course/draft';
  import { Editing } from '../../../course/editing.svelte';
  import { say } from '../../../lib/language.svelte';
  import { COURSE_WORDS } from '../../../locales/course';
  import type { RoomCourseProps } from './props';

  let { view, upcoming, send, onclose }: RoomCourseProps & { onclose: () => void } = $props();

  const words = $derived(say(COURSE_WORDS));
  const unchanged = $derived(draftOfRoom({ ...view.course, title: say(titleOf(view.course)) }));
  const editing = new Editing(`course-draft.${untrack(() => view.code)}`, () => unchanged);

  async function use(course: Course, behind: number): Promise<void> {
    if (!(await send({ type: 'course', course: toCourseFile(course), upcoming: behind }))) return;
    editing.forget();
    onclose();
  }
</script>

<CourseBuilder {editing} {upcoming}>
  {#snippet unsaved()}
    <span>{words.notInRoom}</span>
    <button class="small quiet" onclick={() => editing.replace(undefined, words.discarded)}>
      {words.discard}
    </button>
  {/snippet}
  {#snippet action({ course, behind })}
    <button class="primary" onclick={() => use(course, behind)}>{words.use}</button>
  {/snippet}
</CourseBuilder>

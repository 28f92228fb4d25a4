<script lang="ts">
  import type { Course } from '../../../shared/teaching/course/course';
  import { READY_COURSES } from '../../../shared/teaching/course/ready';
  import { LESSONS } from '../../../shared/teaching/lessons';
  import HomeworkForm from '../../components/homework/HomeworkForm.svelte';
  import { courseTitle } from '../../components/room/course-text';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { say } from '../../lib/language.svelte';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';

  let { onclose }: { onclose: () => void } = $props();

  const words = $derived(say(SET_HOMEWORK_WORDS));
  let chosen = $state(0);
  const courses = $derived<Course[]>([
    ...READY_COURSES.map(({ course }) => course),
    ...LESSONS.filter(({ replacedByPuzzle }) => !replacedByPuzzle).map(({ id, title }) => ({
      title: say(title),
      rounds: [{ lesson: id }],
    })),
  ]);
</script>

<Dialog title={words.set} {onclose}>
  <Choice
    dropdown
    label={words.course}
    options={[...courses.keys()]}
    nameOf={(index) => courseTitle(courses[index] as Course)}
    bind:value={chosen}
  />
  <HomeworkForm course={courses[chosen] as Course} />
</Dialog>

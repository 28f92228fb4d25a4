<script lang="ts">
  import type { Course } from '../../../shared/teaching/course/course';
  import { READY_COURSES, readyCourse, titleOf } from '../../../shared/teaching/course/ready';
  import { LESSONS } from '../../../shared/teaching/lessons';
  import { myTextbook } from '../../lib/textbook.svelte';
  import TextbookChoice from '../../components/TextbookChoice.svelte';
  import HomeworkForm from '../../components/homework/HomeworkForm.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { say } from '../../lib/language.svelte';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';

  let { onclose }: { onclose: () => void } = $props();

  const words = $derived(say(SET_HOMEWORK_WORDS));
  let chosen = $state(0);
  const courses = $derived<Course[]>([
    ...READY_COURSES.map((ready) => readyCourse(ready, myTextbook())),
    ...LESSONS.map(({ id, title }): Course => ({
      title: say(title),
      rounds: [{ kind: 'election', lesson: id }],
    })),
  ]);
</script>

<Dialog title={words.set} {onclose}>
  <Choice
    dropdown
    label={words.course}
    options={[...courses.keys()]}
    nameOf={(index) => say(titleOf(courses[index] as Course))}
    bind:value={chosen}
  />
  {#if chosen < READY_COURSES.length}<TextbookChoice />{/if}
  <HomeworkForm course={courses[chosen] as Course} />
</Dialog>

<script lang="ts">
  import { toCourseFile } from '../../../shared/teaching/course/course';
  import CourseBuilder from '../../course/CourseBuilder.svelte';
  import { Editing } from '../../course/editing.svelte';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAN_WORDS } from '../../locales/plan';

  let { file }: { file?: File } = $props();

  const editing = new Editing('course-draft', () => ({ title: '', rounds: [] }));
</script>

<CourseBuilder {editing} {file}>
  {#snippet action({ course })}
    <HostButton request={{ course: toCourseFile(course) }} label={say(PLAN_WORDS).openRoom} />
  {/snippet}
</CourseBuilder>

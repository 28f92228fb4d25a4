<!-- Chooses a ready lecture, and hands it on in the variants of the teacher's textbook. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Course } from '../../../shared/teaching/course/course';
  import { READY_COURSES, readyCourse } from '../../../shared/teaching/course/ready';
  import Choice from '../../controls/Choice.svelte';
  import { say } from '../../lib/language.svelte';
  import { SITE_WORDS } from '../../locales/site';
  import { myTextbook } from '../../lib/textbook.svelte';
  import TextbookChoice from '../TextbookChoice.svelte';

  let { children }: { children: Snippet<[Course]> } = $props();

  let chosen = $state(0);
  const course = $derived(readyCourse(READY_COURSES[chosen]!, myTextbook()));
</script>

<Choice
  dropdown
  label={say(SITE_WORDS).course}
  options={[...READY_COURSES.keys()]}
  nameOf={(index) => say(READY_COURSES[index]!.title)}
  bind:value={chosen}
/>
<TextbookChoice />
{@render children(course)}

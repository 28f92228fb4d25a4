<script lang="ts">
  import { tellingOf } from '../../../shared/model/story';
  import type { StoryRound } from '../../../shared/teaching/rounds/story';
  import { STORIES, storyNamed } from '../../../shared/teaching/stories';
  import { myTextbook } from '../../lib/textbook.svelte';
  import Choice from '../../controls/Choice.svelte';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import type { FieldsProps } from '../kind';
  import VariantField from '../VariantField.svelte';

  let { round, onchange }: FieldsProps<StoryRound> = $props();

  const told = $derived(storyNamed(round.story));
</script>

<Choice
  dropdown
  label={say(COURSE_WORDS).kinds.story}
  options={STORIES.map(({ id }) => id)}
  nameOf={(id) => say(storyNamed(id).title)}
  value={round.story}
  onchange={(story) => onchange({ ...round, story, algorithm: myTextbook().variants[story] })}
/>
{#if told.algorithms.length > 1}
  <VariantField
    variants={told.algorithms}
    value={tellingOf(told, round.algorithm).algorithm.name}
    onchange={(algorithm) => onchange({ ...round, algorithm })}
  />
{/if}

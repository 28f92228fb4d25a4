<script lang="ts">
  import type { SlideRound } from '../../../shared/teaching/rounds/slide';
  import TextField from '../../controls/TextField.svelte';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import type { FieldsProps } from '../kind';

  let { round, onchange }: FieldsProps<SlideRound> = $props();

  const { fields } = $derived(say(COURSE_WORDS));
</script>

<TextField
  label={fields.slide}
  bind:value={() => round.slide, (slide) => onchange({ ...round, slide })}
/>
<TextField
  multiline
  label={fields.text}
  bind:value={() => round.text ?? '', (text) => onchange({ ...round, text })}
/>

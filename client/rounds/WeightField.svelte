<script lang="ts" generics="Round extends Weighted">
  import type { Weighted } from '../../shared/teaching/rounds/kind';
  import { COURSE_LIMITS } from '../../shared/teaching/rounds/limits';
  import NumberField from '../controls/NumberField.svelte';
  import { say } from '../lib/language.svelte';
  import { COURSE_WORDS } from '../locales/course';

  let { round, onchange }: { round: Round; onchange: (round: Round) => void } = $props();

  const words = $derived(say(COURSE_WORDS));
</script>

<NumberField
  decimal
  label={words.fields.weight}
  help={words.weightHelp}
  max={COURSE_LIMITS.weight}
  value={round.weight ?? 1}
  onchange={(weight) => onchange({ ...round, weight: weight === 1 ? undefined : weight })}
/>

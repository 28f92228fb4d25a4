<script lang="ts">
  import { PUZZLES } from '../../../shared/teaching/puzzles';
  import { headingOf } from '../../../shared/teaching/rounds';
  import type { PuzzleRound } from '../../../shared/teaching/rounds/puzzle';
  import Choice from '../../controls/Choice.svelte';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import type { FieldsProps } from '../kind';
  import WeightField from '../WeightField.svelte';

  let { round, onchange }: FieldsProps<PuzzleRound> = $props();

  const IDS = PUZZLES.map(({ id }) => id);
</script>

<Choice
  dropdown
  label={say(COURSE_WORDS).kinds.puzzle}
  options={IDS}
  nameOf={(puzzle) => `${IDS.indexOf(puzzle) + 1}. ${say(headingOf({ ...round, puzzle }).title)}`}
  value={round.puzzle}
  onchange={(puzzle) => onchange({ ...round, puzzle })}
/>
<WeightField {round} {onchange} />

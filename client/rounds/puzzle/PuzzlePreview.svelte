<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import { puzzleNamed } from '../../../shared/teaching/puzzles';
  import type { PuzzleRound } from '../../../shared/teaching/rounds/puzzle';
  import SetUp from '../../components/question/SetUp.svelte';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';

  let { round }: { round: PuzzleRound } = $props();

  const { task, scenario } = $derived(puzzleNamed(round.puzzle)!);
</script>

<p>{say(task)}</p>
<SetUp algorithm={algorithmNamed(scenario.algorithm)} {scenario} />
<p class="muted">{say(COURSE_WORDS).puzzleHelp}</p>

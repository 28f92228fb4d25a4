<!-- How a puzzle is done: the hall's best solution or, if there is none, the puzzle's own. -->
<script lang="ts">
  import { puzzleNamed } from '../../../shared/teaching/puzzles';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Presentation from './Presentation.svelte';
  import type { Screen } from './screen';

  let { screen }: { screen: Screen<'solution'> } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const { puzzle, file, position, isSolved } = $derived(screen);
</script>

<div>
  <h2>{isSolved ? words.bestSolution : words.ownSolution}</h2>
  <Presentation {file} {position} closing={puzzleNamed(puzzle)?.closing} />
</div>

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.2em;
  }

  h2 {
    font-size: 1.3em;
  }
</style>

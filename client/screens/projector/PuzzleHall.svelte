<!-- While the hall plays a puzzle: its set-up, and who has solved it. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import { puzzleNamed } from '../../../shared/teaching/puzzles';
  import { beginPlay } from '../../../shared/teaching/puzzles/play';
  import type { Puzzle } from '../../../shared/teaching/puzzles/puzzle';
  import Network from '../../components/network/Network.svelte';
  import { sceneOfTry } from '../../components/puzzle/scene';
  import Solvers from '../../components/puzzle/Solvers.svelte';
  import { say } from '../../lib/language.svelte';
  import type { Screen } from './screen';

  let { screen }: { screen: Screen<'puzzle'> } = $props();

  const MOST_NAMES = 9;

  const { puzzle: id, solvers, asked } = $derived(screen);
  const puzzle = $derived(puzzleNamed(id) as Puzzle);
  const algorithm = $derived(algorithmNamed(puzzle.scenario.algorithm));
  const scene = $derived(sceneOfTry(beginPlay(algorithm, puzzle).run, -1));
</script>

<div class="hall">
  <h2>{say(puzzle.task)}</h2>
  <div class="picture"><Network {algorithm} {scene} /></div>
  <Solvers {solvers} students={asked} par={puzzle.par} mostNames={MOST_NAMES} />
</div>

<style>
  .hall {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 3fr);
    gap: 0.5em 1.5em;
  }

  h2 {
    grid-column: 1 / -1;
    font-size: 1.5em;
  }

  .picture {
    min-height: 0;
  }
</style>

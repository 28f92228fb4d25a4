<!-- While the hall plays a puzzle: its set-up, and who has solved it. Then, how it is done. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { HallPuzzle } from '../../../shared/protocol';
  import { toRunFile } from '../../../shared/referee/run';
  import { puzzleNamed } from '../../../shared/teaching/puzzles';
  import { beginPlay, playSteps, traitorsRun } from '../../../shared/teaching/puzzles/play';
  import type { Puzzle } from '../../../shared/teaching/puzzles/puzzle';
  import Network from '../../components/network/Network.svelte';
  import { sceneOfTry } from '../../components/puzzle/scene';
  import Solvers from '../../components/puzzle/Solvers.svelte';
  import { say } from '../../lib/language.svelte';
  import Presentation from './Presentation.svelte';

  interface Props {
    played: HallPuzzle;
    students: number;
    replaying: boolean;
    /** The closing sentence may be shown. */
    over: boolean;
  }

  let { played, students, replaying, over }: Props = $props();

  const MOST_NAMES = 9;

  const { id, solvers, solution } = $derived(played);
  const puzzle = $derived(puzzleNamed(id) as Puzzle);
  const algorithm = $derived(algorithmNamed(puzzle.scenario.algorithm));
  const scene = $derived(sceneOfTry(beginPlay(algorithm, puzzle).run, -1));
  const file = $derived.by(() => {
    if (solution === 'impossible') return toRunFile(traitorsRun(algorithm, puzzle));
    const play = solution && playSteps(algorithm, puzzle, solution);
    return play && toRunFile(play.run);
  });
</script>

{#if replaying && file}
  <Presentation {file} question={puzzle.closing} />
{:else}
  <div class="hall">
    <h2>{say(puzzle.task)}</h2>
    <div class="picture"><Network {algorithm} {scene} /></div>
    <Solvers {solvers} {students} par={puzzle.par} mostNames={MOST_NAMES} />
    {#if over}<p>{say(puzzle.closing)}</p>{/if}
  </div>
{/if}

<style>
  .hall {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 4fr) minmax(0, 3fr);
    gap: 0.5em 1.5em;
  }

  h2,
  p {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: 1.5em;
  }

  .picture {
    min-height: 0;
  }
</style>

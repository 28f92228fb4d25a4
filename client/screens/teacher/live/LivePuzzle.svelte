<script lang="ts">
  import type { HallPuzzle } from '../../../../shared/protocol';
  import { puzzleNamed } from '../../../../shared/teaching/puzzles';
  import Solvers from '../../../components/puzzle/Solvers.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SOLVER_WORDS } from '../../../locales/solvers';

  let { played, students }: { played: HallPuzzle; students: number } = $props();

  const words = $derived(say(SOLVER_WORDS));
  const puzzle = $derived(puzzleNamed(played.id));
</script>

{#if puzzle}
  <div class="columns">
    <section class="card"><Solvers solvers={played.solvers} {students} par={puzzle.par} /></section>
    <section class="card stack">
      <h3>{say(puzzle.task)}</h3>
      <p>{say(puzzle.setting)}</p>
      <details>
        <summary>{words.forTheTeacher}</summary>
        <p>{say(puzzle.hint)}</p>
        <p><b>{say(puzzle.closing)}</b></p>
      </details>
      <small class="muted">{words.replayHelp}</small>
    </section>
  </div>
{/if}

<style>
  summary {
    cursor: pointer;
  }

  details p {
    margin-top: 0.5rem;
  }
</style>

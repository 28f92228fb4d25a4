<script lang="ts">
  import type { HallScreen } from '../../../../shared/protocol';
  import { puzzleNamed } from '../../../../shared/teaching/puzzles';
  import Solvers from '../../../components/puzzle/Solvers.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';

  let { screen }: { screen: HallScreen & { at: 'puzzle' } } = $props();

  const puzzle = $derived(puzzleNamed(screen.puzzle));
</script>

{#if puzzle}
  <div class="columns">
    <div class="stack">
      <h3>{say(puzzle.task)}</h3>
      <p>{say(puzzle.setting)}</p>
      <details>
        <summary>{say(LIVE_WORDS).puzzleHelp}</summary>
        <p>{say(puzzle.hint)}</p>
        <p><b>{say(puzzle.closing)}</b></p>
      </details>
    </div>
    <div><Solvers solvers={screen.solvers} students={screen.asked} par={puzzle.par} /></div>
  </div>
{/if}

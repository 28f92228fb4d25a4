<script lang="ts">
  import type { Algorithm } from '../../../../shared/model/algorithm';
  import { puzzleNamed } from '../../../../shared/teaching/puzzles';
  import type { Solution } from '../../../../shared/teaching/puzzles/puzzle';
  import PuzzleBoard from '../../../components/puzzle/PuzzleBoard.svelte';
  import { Action } from '../../../controls/action.svelte';
  import Problem from '../../../controls/Problem.svelte';
  import { say } from '../../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../../locales/controls';
  import type { Send } from './send';

  interface Props {
    algorithm: Algorithm;
    id: string;
    run: string;
    send: Send;
  }

  let { algorithm, id, run, send }: Props = $props();

  const action = new Action();
  const puzzle = $derived(puzzleNamed(id));
  let found: Solution;

  function handIn(solution: Solution): void {
    found = solution;
    void action.run(() => send({ type: 'hand-in-solution', run, solution }));
  }
</script>

{#if action.failure}
  <div class="row">
    <Problem failure={action.failure} />
    <button onclick={() => handIn(found)}>{say(CONTROL_WORDS).tryAgain}</button>
  </div>
{/if}
{#if puzzle}<PuzzleBoard {algorithm} {puzzle} storageKey={run} onsolved={handIn} />{/if}

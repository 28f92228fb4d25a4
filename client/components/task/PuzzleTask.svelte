<script lang="ts">
  import type { PuzzleView } from '../../../shared/protocol';
  import { puzzleNamed } from '../../../shared/teaching/puzzles';
  import type { Solution } from '../../../shared/teaching/puzzles/puzzle';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../lib/algorithms';
  import { say } from '../../lib/language.svelte';
  import { recall, remember } from '../../lib/storage';
  import { SOLVER_WORDS } from '../../locales/solvers';
  import PuzzleBoard from '../puzzle/PuzzleBoard.svelte';
  import type { TaskProps } from './props';

  let { task, send, savedAs, paused }: TaskProps<PuzzleView> = $props();

  /** Lets a busy or restarting server come round. */
  const RETRY_MS = 5_000;

  const words = $derived(say(SOLVER_WORDS));
  const { id, open, cost } = $derived(task);
  const puzzle = $derived(puzzleNamed(task.puzzle));
  const key = $derived(`best.${savedAs}`);
  /** Kept apart from the board, so that neither Try again nor a reload loses it while offline. */
  let best = $derived(recall<{ solution: Solution; cost: number }>('sessionStorage', key));
  const unsent = $derived(open && best && best.cost < (cost ?? Infinity) ? best : undefined);

  const status = $derived.by(() => {
    if (unsent) return words.sending;
    if (cost !== undefined) return words.handedIn(puzzle?.par === null ? null : cost);
    return open ? '' : words.closed;
  });

  function keep(solution: Solution, faults: number): void {
    if (best && best.cost <= faults) return;
    best = { solution, cost: faults };
    remember('sessionStorage', key, best);
  }

  $effect(() => {
    if (!unsent) return;
    const command = { type: 'reply', task: id, reply: unsent.solution } as const;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function handIn(): Promise<void> {
      const { ok } = await send(command);
      if (!ok && isWanted) timer = setTimeout(handIn, RETRY_MS);
    }
    timer = setTimeout(handIn);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
</script>

<p class="muted" role="status">{status}</p>
{#if puzzle}
  <Loaded load={() => loadAlgorithm(puzzle.scenario.algorithm)}>
    {#snippet children(algorithm)}
      <!-- Hidden and not removed, so that the try outlasts a pause even with storage blocked. -->
      <div style:display={paused ? 'none' : 'contents'}>
        <PuzzleBoard {algorithm} {puzzle} storageKey={savedAs} onsolved={keep} />
      </div>
    {/snippet}
  </Loaded>
{/if}

<style>
  p {
    margin-block: -0.3rem -0.75rem;
    font-size: 0.8125rem;
    text-align: center;
  }
</style>

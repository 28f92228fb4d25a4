<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { StudentPuzzle, StudentView } from '../../../shared/protocol';
  import { puzzleNamed } from '../../../shared/teaching/puzzles';
  import type { Solution } from '../../../shared/teaching/puzzles/puzzle';
  import PuzzleBoard from '../../components/puzzle/PuzzleBoard.svelte';
  import { say } from '../../lib/language.svelte';
  import { recall, remember } from '../../lib/storage';
  import { SOLVER_WORDS } from '../../locales/solvers';
  import { STUDENT_WORDS } from '../../locales/student';
  import type { Send } from './commands';
  import Page from './Page.svelte';

  interface Props {
    algorithm: Algorithm;
    view: StudentView;
    round: StudentPuzzle;
    online: boolean;
    send: Send;
  }

  let { algorithm, view, round, online, send }: Props = $props();

  /** Lets a busy or restarting server come round. */
  const RETRY_MS = 5_000;

  const words = $derived(say(SOLVER_WORDS));
  const puzzle = $derived(puzzleNamed(round.id));
  const key = $derived(`${view.code}.${round.round}.${view.name}`);
  /** Kept apart from the board, so that neither Try again nor a reload loses it while offline. */
  let best = $derived(
    recall<{ solution: Solution; cost: number }>('sessionStorage', `best.${key}`),
  );
  const unsent = $derived(best && best.cost < (round.cost ?? Infinity) ? best : undefined);
  const isOpen = $derived(!round.closed);
  const number = $derived(round.round);

  const status = $derived.by(() => {
    if (unsent && isOpen) return words.sending;
    if (round.cost !== undefined) return words.handedIn(puzzle?.par === null ? null : round.cost);
    return isOpen
      ? [puzzle && say(puzzle.title), say(algorithm.family.label), view.name].join(' · ')
      : words.closed;
  });

  function keep(solution: Solution, cost: number): void {
    if (best && best.cost <= cost) return;
    best = { solution, cost };
    remember('sessionStorage', `best.${key}`, best);
  }

  $effect(() => {
    if (!unsent || !isOpen || !online) return;
    const command = { type: 'solve', round: number, solution: unsent.solution } as const;
    const timer = setInterval(() => void send(command), RETRY_MS);
    void send(command);
    return () => clearInterval(timer);
  });
</script>

{#if puzzle}
  <Page title={words.youAreTheNetwork} subtitle={status} wide>
    {#if view.paused}<p class="warning" role="alert">{say(STUDENT_WORDS).paused}</p>{/if}
    <!-- Hidden and not removed, so that the try outlasts a pause even with storage blocked. -->
    <div style:display={view.paused ? 'none' : 'contents'}>
      {#key key}<PuzzleBoard {algorithm} {puzzle} storageKey={key} onsolved={keep} />{/key}
    </div>
  </Page>
{/if}

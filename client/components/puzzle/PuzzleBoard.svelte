<!-- One puzzle, played wholly in the browser. It fills a column, and is made anew for each puzzle. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { untrack } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { Puzzle, Solution } from '../../../shared/teaching/puzzles/puzzle';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { PUZZLE_WORDS } from '../../locales/puzzle';
  import { describeRest, describeStep } from './commentary';
  import Controls from './Controls.svelte';
  import Playfield from './Playfield.svelte';
  import { Game } from './game.svelte';
  import Help from './Help.svelte';
  import Score from './Score.svelte';
  import Solved from './Solved.svelte';

  interface Props {
    algorithm: Algorithm;
    puzzle: Puzzle;
    /** Under which the try is kept through a reload. */
    storageKey: string;
    onsolved(solution: Solution, cost: number): void;
    /** Ends the card of a solved puzzle. */
    onward?: Snippet;
  }

  let { algorithm, puzzle, storageKey, onsolved, onward }: Props = $props();

  const words = $derived(say(PUZZLE_WORDS));
  const game = untrack(() => new Game(algorithm, puzzle, storageKey));
  const { play } = $derived(game);
  let side = $state<ProcessId[]>();
  let remark = $state<string>();
  let claimed = $state(false);
  let sheet = $state<'help' | 'replay' | 'proof'>();
  let task: HTMLElement;

  $effect(() => {
    if (play.solved) untrack(() => onsolved(play.steps, play.faults.length));
  });

  function open(wanted: typeof sheet): void {
    game.pause();
    sheet = wanted;
  }

  function claimImpossible(): void {
    claimed = true;
    onsolved('impossible', 0);
    open('proof');
  }

  function restart(): void {
    game.restart();
    claimed = false;
    side = undefined;
    task.focus();
  }
</script>

<div class="board">
  <div class="task">
    <h2 tabindex="-1" bind:this={task}>{say(puzzle.task)}</h2>
    <button class="small" onclick={() => open('help')}>{words.help}</button>
  </div>
  <div class="field-box"><Playfield {game} bind:side bind:remark /></div>
  <div class="stack panel">
    {#if play.solved || claimed}
      <Solved {puzzle} cost={claimed ? 0 : play.faults.length}>
        <div class="row">
          <button class="small" onclick={restart}>{words.tryAgain}</button>
          <button class="small" onclick={() => open(claimed ? 'proof' : 'replay')}>
            {claimed ? words.proof : words.replay}
          </button>
          {@render onward?.()}
        </div>
      </Solved>
    {:else}
      {const resting = $derived(!game.next && !game.isFresh)}
      <div class="commentary">
        <p aria-live={game.playing ? 'off' : 'polite'} class={{ resting: resting && !side }}>
          {side
            ? words.pickSide
            : (remark ?? (resting ? describeRest(play) : describeStep(play, game.latest)))}
        </p>
        {#if !game.isFresh}
          <button class="small" aria-label={words.restart} title={words.restart} onclick={restart}>
            ↺
          </button>
        {/if}
      </div>
      <Score {play} />
      {#if puzzle.par === null}
        <button class="small" onclick={claimImpossible}>{words.impossible}</button>
      {/if}
      <Controls {game} bind:side />
    {/if}
  </div>
</div>

{#if sheet}
  <Dialog
    title={words[sheet]}
    width={sheet === 'help' ? undefined : '60rem'}
    light
    onclose={() => (sheet = undefined)}
  >
    {#if sheet === 'help'}
      <Help {algorithm} {puzzle} />
    {:else if sheet === 'proof'}
      <Loaded load={() => import('./Proof.svelte')}>
        {#snippet children({ default: Proof })}<Proof {algorithm} {puzzle} />{/snippet}
      </Loaded>
    {:else}
      <Loaded load={() => import('./Rerun.svelte')}>
        {#snippet children({ default: Rerun })}
          <Rerun run={play.run} title={say(puzzle.title)} firstView="diagram" />
        {/snippet}
      </Loaded>
    {/if}
  </Dialog>
{/if}

<style>
  .board {
    display: grid;
    flex: 1;
    grid-template: 'task' auto 'field' minmax(15rem, 1fr) 'panel' auto / minmax(0, 1fr);
    gap: 0.375rem;
  }

  .task,
  .commentary {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
  }

  .task {
    grid-area: task;
  }

  h2 {
    outline: none;
    font-size: 1.0625rem;
  }

  .task button,
  .commentary button {
    flex: none;
  }

  .field-box {
    position: relative;
    grid-area: field;
  }

  .panel {
    --gap: 0.5rem;
    grid-area: panel;
  }

  /* Three lines, so that the picture stays still as the sentences change. */
  .commentary {
    min-height: 3.75rem;
    font-size: 0.875rem;
  }

  .resting {
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    background: var(--attention-soft);
  }

  @media (min-width: 44rem) {
    .board {
      grid-template: 'field task' 1fr 'field panel' 2fr / minmax(0, 1fr) 21rem;
      gap: 1rem 2rem;
      min-height: 17rem;
    }

    .task {
      align-self: end;
    }

    h2 {
      font-size: 1.5rem;
    }

    .panel {
      --gap: 0.875rem;
    }

    .commentary {
      min-height: 5.75rem;
      font-size: 1rem;
    }
  }

  @media (min-width: 60rem) and (min-height: 40rem) {
    .field-box {
      font-size: 1.375rem;
    }
  }
</style>

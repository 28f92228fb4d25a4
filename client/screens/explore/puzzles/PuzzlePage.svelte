<!-- A puzzle takes the whole window: a phone has no height to spare for the explorer's menu. -->
<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { puzzleNamed, PUZZLES } from '../../../../shared/teaching/puzzles';
  import PuzzleBoard from '../../../components/puzzle/PuzzleBoard.svelte';
  import { linkTo } from '../../../lib/address';
  import { say } from '../../../lib/language.svelte';
  import { LADDER_WORDS } from '../../../locales/ladder';
  import Ladder from './Ladder.svelte';
  import { noteSolved } from './progress';

  let { name }: { name: string } = $props();

  const words = $derived(say(LADDER_WORDS));
  const puzzle = $derived(puzzleNamed(name.toLowerCase()));
  const number = $derived(PUZZLES.findIndex((one) => one === puzzle) + 1);
  const next = $derived(PUZZLES[number]);
  const algorithm = $derived(puzzle && algorithmNamed(puzzle.scenario.algorithm));
  const title = $derived(puzzle ? words.numbered(number, say(puzzle.title)) : words.noSuchPuzzle);
</script>

<svelte:head><title>{title} · Ringleader</title></svelte:head>

<div class="page">
  <header>
    <a href={linkTo('explore/puzzles')} aria-label={words.all} title={words.all}>←</a>
    <h1>{title}</h1>
    {#if algorithm}<small>{say(algorithm.family.label)}</small>{/if}
  </header>
  <main>
    {#if puzzle && algorithm}
      <PuzzleBoard
        {algorithm}
        {puzzle}
        storageKey={puzzle.id}
        onsolved={(_solution, cost) => noteSolved(puzzle, cost)}
      >
        {#snippet onward()}
          <a class="button small primary" href={linkTo(`explore/puzzles/${next?.id ?? ''}`)}>
            {next ? words.next : words.all}
          </a>
        {/snippet}
      </PuzzleBoard>
    {:else}<Ladder />{/if}
  </main>
</div>

<style>
  .page,
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .page {
    min-height: 100dvh;
  }

  header {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    padding-right: 0.75rem;
    background: var(--bar);
    color: var(--on-bar);
  }

  header a {
    padding: 0.3rem 0.75rem;
    outline-color: var(--on-bar);
    outline-offset: -3px;
    font-size: 1.5rem;
    text-decoration: none;
  }

  h1 {
    flex: 1;
    font-size: 1.0625rem;
  }

  main {
    width: min(100%, 72rem);
    margin-inline: auto;
    padding: 0.5rem 0.75rem 0.75rem;
  }

  .button {
    flex: 1;
  }
</style>

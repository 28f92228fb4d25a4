<!-- A tile for each table. It fills its box. -->
<script lang="ts">
  import type { TableProgress } from '../../../shared/protocol';
  import Canvas from '../../components/network/Canvas.svelte';
  import Mask from '../../components/traitor/Mask.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Crown from './Crown.svelte';
  import { fitGrid } from './grid';
  import type { TableState } from './table-state';
  import { stateOf } from './table-state';

  interface Props {
    tables: TableProgress[];
    /** The table that is on the screen. */
    shown?: number;
    large?: boolean;
  }

  let { tables, shown, large = false }: Props = $props();

  const MARKS: Partial<Record<TableState, string>> = {
    stuck: '…',
    answered: '✓',
    finished: '✓',
    won: '✓',
    failed: '✕',
    stopped: '–',
  };
  /** Heights of a tile, in sixteenths of an em: the most, and the least with room for each part. */
  const TALLEST = { large: 60, small: 46 };
  const ROOM_FOR_MARK = 25;
  const ROOM_FOR_NUMBER = 17;
  const WIDEST_EM = 7;
</script>

<Canvas>
  {#snippet children(size)}
    {const tallest = $derived(large ? TALLEST.large : TALLEST.small)}
    {const { columns, cellHeight } = $derived(fitGrid(tables.length, size, tallest))}
    <ul
      aria-label={say(PROGRESS_WORDS).tables}
      style:grid-template-columns="repeat({columns}, minmax(0, {WIDEST_EM}em))"
      class={{ large }}
      style:grid-auto-rows="{cellHeight / 16}em"
    >
      {#each tables as table (table.number)}
        {const state = $derived(stateOf(table))}
        <li
          class={[state, { shown: table.number === shown }]}
          style:font-size="{Math.max(0.75, cellHeight / 44)}em"
          style:background-size="{100 * table.progress}% 100%"
        >
          <span class={{ 'visually-hidden': cellHeight < ROOM_FOR_NUMBER }}>{table.number}</span>
          {#if cellHeight >= ROOM_FOR_MARK || cellHeight < ROOM_FOR_NUMBER}
            <span class="mark" aria-hidden="true">
              {#if state === 'elected'}<Crown />
              {:else if state === 'split'}<Crown /><Crown />
              {:else if state === 'lost'}<Mask />
              {:else}{MARKS[state]}{/if}
            </span>
          {/if}
          <span class="visually-hidden">{say(PROJECTOR_WORDS).states[state]}</span>
        </li>
      {/each}
    </ul>
  {/snippet}
</Canvas>

<style>
  ul {
    position: absolute;
    inset: 0;
    display: grid;
    justify-content: center;
    margin: 0;
    padding: 0;
    font-weight: 700;
    line-height: 1;
    list-style: none;
  }

  .large {
    align-content: center;
  }

  /* A tile fills from the left as its table plays. */
  li {
    display: flex;
    gap: 0.15em;
    align-items: center;
    justify-content: center;
    margin: 0.1em;
    border-radius: 0.35em;
    background: linear-gradient(var(--progress), var(--progress)) no-repeat var(--sunken);
    white-space: nowrap;
    transition: background-size 0.4s;
  }

  /* Solid, so that progress reads as light and dark on a washed-out projector. */
  .elected,
  .answered,
  .finished,
  .won,
  .lost {
    background: var(--right);
    color: var(--on-solid);
    animation: finish 0.7s ease-out;
  }

  .lost {
    background: var(--announce);
  }

  .failed,
  .split {
    background: var(--wrong-soft);
    box-shadow: inset 0 0 0 0.1em var(--wrong);
    color: var(--wrong);
  }

  .stuck {
    --progress: var(--attention);
    background-color: var(--attention-soft);
  }

  .stopped {
    background-image: none;
  }

  .shown {
    outline: 0.12em solid var(--ink);
  }

  .mark {
    --mask-width: 1.2em;
    display: flex;
  }

  .split .mark {
    font-size: 0.75em;
  }

  @keyframes finish {
    30% {
      transform: scale(1.35);
    }
  }
</style>

<script lang="ts">
  import { CROWN } from '../../../shared/drawing/shapes';
  import type { TableProgress } from '../../../shared/protocol';
  import Canvas from '../../components/network/Canvas.svelte';
  import { stateOf } from '../../components/room/progress';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { fitGrid } from './grid';

  interface Props {
    tables: TableProgress[];
    shown?: number;
  }

  let { tables, shown }: Props = $props();

  const MARKS = {
    playing: '',
    stuck: '…',
    elected: '',
    failed: '✕',
    stopped: '–',
  };
  /** Heights of a tile, in sixteenths of an em: the most, and the least with room for each part. */
  const TALLEST = 46;
  const ROOM_FOR_MARK = 25;
  const ROOM_FOR_NUMBER = 17;

  const words = $derived(say(PROGRESS_WORDS));
</script>

<Canvas>
  {#snippet children(size)}
    {const { columns, cellHeight } = $derived(fitGrid(tables.length, size, TALLEST))}
    <ul aria-label={words.tables} style:--columns={columns} style:--cell="{cellHeight / 16}em">
      {#each tables as table (table.number)}
        {const state = $derived(stateOf(table))}
        <li
          class={[state, { shown: table.number === shown }]}
          style:font-size="{Math.max(0.75, cellHeight / 40)}em"
          style:background-size="{100 * table.progress}% 100%"
        >
          <span class={{ 'visually-hidden': cellHeight < ROOM_FOR_NUMBER }}>{table.number}</span>
          {#if state === 'elected' && (cellHeight >= ROOM_FOR_MARK || cellHeight < ROOM_FOR_NUMBER)}
            <svg viewBox="-1.2 -0.9 2.4 1.5" aria-hidden="true"><path d={CROWN} /></svg>
          {:else if cellHeight >= ROOM_FOR_MARK}
            <span aria-hidden="true">{MARKS[state]}</span>
          {/if}
          <span class="visually-hidden">{words.states[state]}</span>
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
    grid-auto-rows: var(--cell);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    margin: 0;
    padding: 0;
    font-weight: 700;
    line-height: 1;
    list-style: none;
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
  .elected {
    background: var(--right);
    color: var(--on-solid);
    animation: finish 0.7s ease-out;
  }

  .failed {
    background: var(--wrong-soft);
    box-shadow: inset 0 0 0 0.1em var(--wrong);
    color: var(--wrong);
  }

  .stuck {
    --progress: var(--attention);
    background-color: var(--attention-soft);
  }

  .stopped,
  .held {
    background-image: none;
  }

  .shown {
    outline: 0.12em solid var(--ink);
  }

  svg {
    width: min(1em, 60%);
    fill: var(--crown);
  }

  @keyframes finish {
    30% {
      transform: scale(1.35);
    }
  }
</style>

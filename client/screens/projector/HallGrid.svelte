<script lang="ts">
  import type { Briefing, TableProgress } from '../../../shared/protocol';
  import { stateOf } from '../../components/room/progress';
  import { say } from '../../lib/language.svelte';
  import { HALL_WORDS } from '../../locales/hall';
  import { fitGrid } from './grid';

  const MARKS = {
    playing: '',
    stuck: '…',
    elected: '✓',
    failed: '✕',
    stopped: '–',
    broken: '✓',
    held: '–',
  };
  /** Past this many tables nobody could read their numbers, and the cells show only marks. */
  const MOST_NUMBERED = 80;

  interface Props {
    tables: TableProgress[];
    round: Briefing;
    shown?: number;
  }

  let { tables, round, shown }: Props = $props();

  const words = $derived(say(HALL_WORDS));
  const count = $derived(tables.length);
  const dense = $derived(count > MOST_NUMBERED);
  let width = $state(0);
  let height = $state(0);
  const grid = $derived(fitGrid(count, { width, height }, width / 8));
</script>

<div
  class="box"
  style:flex-basis="{Math.ceil(count / 4) * (width / 8)}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <ul
    aria-label={words.tables}
    class={{ dense }}
    style:--columns={grid.columns}
    style:--cell="{grid.cellHeight}px"
  >
    {#each tables as table (table.number)}
      {const state = $derived(stateOf(table, round))}
      <li class={[state, { shown: table.number === shown }]}>
        <span class={{ 'visually-hidden': dense }}>{table.number}</span>
        <span aria-hidden="true">{MARKS[state]}</span>
        <span class="visually-hidden">{words.states[state]}</span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .box {
    position: relative;
    min-height: 0;
    margin-bottom: 0.5em;
  }

  ul {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: var(--cell);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    margin: 0;
    padding: 0;
    font-size: calc(var(--cell) * 0.52);
    font-weight: 700;
    line-height: 1;
    list-style: none;
  }

  .dense {
    font-size: calc(var(--cell) * 0.75);
  }

  li {
    display: flex;
    gap: 0.15em;
    align-items: center;
    justify-content: center;
    margin: calc(var(--cell) * 0.06);
    border-radius: 0.35em;
    background: var(--sunken);
    white-space: nowrap;
  }

  /* Solid, so that progress reads as light and dark on a washed-out projector. */
  .elected,
  .broken {
    background: var(--right);
    color: var(--on-solid);
  }

  .failed {
    background: var(--wrong-soft);
    box-shadow: inset 0 0 0 0.1em var(--wrong);
    color: var(--wrong);
  }

  .stuck {
    background: var(--attention);
  }

  .shown {
    outline: 0.12em solid var(--ink);
  }
</style>

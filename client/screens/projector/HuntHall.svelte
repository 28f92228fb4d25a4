<!-- A traitor round, once runs end: how the hunts are going, and then the hall's score. -->
<script lang="ts">
  import type { HallHunt, HuntedTable } from '../../../shared/protocol';
  import Canvas from '../../components/network/Canvas.svelte';
  import HuntScore from '../../components/traitor/HuntScore.svelte';
  import Mask from '../../components/traitor/Mask.svelte';
  import Unmasked from '../../components/traitor/Unmasked.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { TRAITOR_WORDS } from '../../locales/traitor';
  import { fitGrid } from './grid';

  let { hunt }: { hunt: HallHunt } = $props();

  /** Heights of a tile, in sixteenths of an em: the most, and the least with room for two lines. */
  const TALLEST = 110;
  const ROOM_FOR_TWO_LINES = 36;

  const words = $derived(say(TRAITOR_WORDS));
  const { tables, shown } = $derived(hunt);
  const only = $derived(tables.length === 1 ? tables[0] : undefined);

  function stateOf({ stage, winner, accused, players }: HuntedTable): string {
    if (stage === 'unmasked') return words.winners[winner ?? 'none'];
    return stage === 'hunting' ? words.chosen(accused, players) : words.playing;
  }
</script>

{#if only && shown}
  <div class="alone"><Unmasked unmasking={shown} /></div>
{:else if only}
  <div class="alone searching">
    <Mask />
    <h2>{words.find}</h2>
    <p>{words.which}</p>
    <p class="muted" role="status">{stateOf(only)}</p>
  </div>
{:else}
  <div class={['hall', { told: shown }]}>
    <div class="score"><HuntScore {tables} /></div>
    <Canvas>
      {#snippet children(size)}
        {const { columns, cellHeight } = $derived(fitGrid(tables.length, size, TALLEST))}
        <ul aria-label={words.tables} style:--columns={columns} style:--cell="{cellHeight / 16}em">
          {#each tables as table (table.number)}
            <li
              class={[table.stage, table.winner]}
              style:font-size="{Math.max(0.75, cellHeight / 52)}em"
            >
              {table.number}
              <span class="visually-hidden">{stateOf(table)}</span>
              <span class="state" aria-hidden="true" hidden={cellHeight < ROOM_FOR_TWO_LINES}>
                {#if table.winner === 'traitor'}<Mask />
                {:else if table.winner === 'table'}✓
                {:else if table.stage === 'hunting'}{table.accused}/{table.players}
                {:else}{table.stage === 'playing' ? '…' : '–'}{/if}
              </span>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Canvas>
    {#if shown}
      <div class="story">
        <h3>{say(PROGRESS_WORDS).table(shown.table)}</h3>
        <Unmasked unmasking={{ ...shown, slips: shown.slips.slice(0, 1) }} />
      </div>
    {/if}
  </div>
{/if}

<style>
  .alone {
    align-self: center;
    font-size: 1.15em;
  }

  .searching {
    --mask-width: 10em;
    display: grid;
    gap: 0.5em;
    justify-items: center;
    font-size: 1.5em;
  }

  h2 {
    font-size: 1.8em;
  }

  .hall {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.7em;
  }

  .told {
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
  }

  .score {
    grid-column: 1 / -1;
  }

  .story {
    display: grid;
    gap: 0.3em;
    align-content: center;
    font-size: 0.85em;
    text-align: center;
  }

  ul {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: var(--cell);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: center;
    margin: 0;
    padding: 0;
    font-weight: 700;
    line-height: 1.1;
    list-style: none;
  }

  li {
    display: grid;
    place-content: center;
    margin: 0.1em;
    border-radius: 0.35em;
    background: var(--sunken);
    text-align: center;
  }

  .state {
    height: 1.1em;
    font-weight: 400;
  }

  .hunting {
    background: var(--attention);
  }

  .table,
  .traitor {
    background: var(--right);
    color: var(--on-solid);
    animation: turn 0.5s ease-out;
  }

  .traitor {
    background: var(--announce);
  }

  @keyframes turn {
    from {
      transform: scaleY(0);
    }
  }
</style>

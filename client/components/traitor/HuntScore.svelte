<!-- The hall against its traitors: the score so far, and how far each table's hunt has got. -->
<script lang="ts">
  import type { TableProgress } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { TRAITOR_WORDS } from '../../locales/traitor';

  let { tables }: { tables: TableProgress[] } = $props();

  const words = $derived(say(TRAITOR_WORDS));
  const count = (test: (table: TableProgress) => boolean): number => tables.filter(test).length;
  const caught = $derived(count(({ winner }) => winner === 'table'));
  const escaped = $derived(count(({ winner }) => winner === 'traitor'));
  const playing = $derived(count(({ status }) => status === 'playing' || status === 'stuck'));
  const hunting = $derived(count(({ status }) => status === 'talking'));
  const leader = $derived(caught === escaped ? 'none' : caught > escaped ? 'table' : 'traitor');
</script>

<div class="score">
  <p class="caught"><b>{caught}</b> {words.tables}</p>
  <div class="middle" role="status">
    {#if playing + hunting > 0}
      <h2>{words.find}</h2>
      <p class="muted">{words.stages(playing, hunting)}</p>
    {:else}
      <h2 class="final">{words.hall[leader]}</h2>
    {/if}
  </div>
  <p class="escaped"><b>{escaped}</b> {words.traitors}</p>
  <div class="rope" aria-hidden="true">
    <span class="caught" style:width="{(100 * caught) / tables.length}%"></span>
    <span class="escaped" style:width="{(100 * escaped) / tables.length}%"></span>
  </div>
</div>

<style>
  .score {
    display: grid;
    grid-template-columns: 1fr 3fr 1fr;
    gap: 0.3em 0.5em;
    align-items: center;
    text-align: center;
  }

  b {
    display: block;
    font-size: 3.2em;
    line-height: 1;
  }

  h2 {
    font-size: 1.8em;
  }

  .final {
    animation: arrive 0.6s ease-out;
  }

  .caught {
    color: var(--right);
    font-weight: 700;
  }

  .escaped {
    color: var(--announce);
    font-weight: 700;
  }

  .rope {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    height: 0.7em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--sunken);
  }

  .rope span {
    background: currentColor;
    transition: width 0.6s;
  }

  @keyframes arrive {
    from {
      transform: scale(0.4);
    }
    70% {
      transform: scale(1.15);
    }
  }
</style>

<!-- What may still be spent, and what has been, against par. -->
<script lang="ts">
  import type { FaultType } from '../../../shared/model/fault';
  import { faultsLeft } from '../../../shared/teaching/puzzles/choices';
  import type { Play } from '../../../shared/teaching/puzzles/play';
  import { say } from '../../lib/language.svelte';
  import { PUZZLE_WORDS } from '../../locales/puzzle';

  let { play }: { play: Play } = $props();

  const words = $derived(say(PUZZLE_WORDS));
  const { allowed, par, goal } = $derived(play.puzzle);
  const types = $derived(Object.keys(allowed) as FaultType[]);
</script>

<div class="score">
  <ul aria-label={words.faultsLeft}>
    {#each types as type (type)}
      {const left = $derived(faultsLeft(allowed, play.faults, type))}
      <li class={{ spent: left === 0 }}>{words.actions[type]} <b>×{left}</b></li>
    {/each}
    {#if types.length === 0}<li class="spent">{words.orderOnly}</li>{/if}
  </ul>
  <p>
    {#if goal.messages}<b>{words.messages(play.run.world.total, goal.messages)}</b> ·{/if}
    {words.faults(play.faults.length)} · {words.par(par ?? '?')}
  </p>
</div>

<style>
  .score,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
    justify-content: space-between;
    font-size: 0.8125rem;
  }

  ul {
    justify-content: flex-start;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--wrong-soft);
  }

  .spent {
    background: var(--sunken);
    color: var(--muted);
  }
</style>

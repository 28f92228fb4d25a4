<script lang="ts">
  import type { Timeline } from '../../../shared/referee/timeline';
  import { locale, say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import KindChip from '../KindChip.svelte';

  /** `brief` leaves out the totals and the correct run's counts, which the captions sum up. */
  let { timeline, brief = false }: { timeline: Timeline; brief?: boolean } = $props();

  const words = $derived(say(REPLAY_WORDS));
  const { table, correct, diverges } = $derived(timeline);
  const { algorithm, scenario } = $derived(correct.world);
  const { best, worst, assuming } = $derived(algorithm.bounds(scenario));
  const { format } = $derived(new Intl.NumberFormat(locale()));
</script>

{#snippet count(atTable: number, inCorrectRun: number)}
  <b>{format(diverges ? atTable : inCorrectRun)}</b>
  {#if !brief && diverges && atTable !== inCorrectRun}
    <span class="muted">({words.inCorrectRun(format(inCorrectRun))})</span>
  {/if}
{/snippet}

<div class="counts" role="group" aria-label={words.counts}>
  <ul>
    {#each algorithm.kinds as kind (kind.name)}
      <li>
        <KindChip {kind} />
        {@render count(
          table.world.messages[kind.name] ?? 0,
          correct.world.messages[kind.name] ?? 0,
        )}
      </li>
    {/each}
    {#if !brief}<li>{words.inAll} {@render count(table.world.total, correct.world.total)}</li>{/if}
  </ul>
  <p>
    {words.textbook}
    {words.best} <b>{format(best.messages)}</b> ({best.formula}){#if worst},
      {words.worst} <b>{format(worst.messages)}</b> ({worst.formula}){/if}
    <span class="muted">· {say(assuming)}</span>
  </p>
</div>

<style>
  .counts,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
    align-items: baseline;
  }

  .counts {
    justify-content: space-between;
    font-size: var(--aside-size, 0.875em);
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>

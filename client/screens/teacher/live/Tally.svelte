<script lang="ts">
  import type { TableProgress } from '../../../../shared/protocol';
  import { say } from '../../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../../locales/progress';

  type TableState = keyof typeof PROGRESS_WORDS.en.states;

  const COLOURS: Record<TableState, string> = {
    elected: 'var(--right)',
    failed: 'var(--wrong)',
    stopped: 'var(--outline)',
    stuck: 'var(--attention)',
    playing: 'var(--line)',
    talking: 'var(--announce)',
  };

  let { tables }: { tables: TableProgress[] } = $props();

  function stateOf({ status, outcome }: TableProgress): TableState {
    if (status !== 'over') return status;
    if (outcome === 'unfinished') return 'stopped';
    return outcome === 'elected' ? 'elected' : 'failed';
  }

  const shares = $derived(
    (Object.keys(COLOURS) as TableState[])
      .map((state) => ({ state, count: tables.filter((one) => stateOf(one) === state).length }))
      .filter(({ count }) => count > 0),
  );
</script>

<div>
  <div class="bar">
    {#each shares as { state, count } (state)}
      <span style:flex-grow={count} style:background={COLOURS[state]}></span>
    {/each}
  </div>
  <p class="row">
    {#each shares as { state, count } (state)}
      <span>
        <i style:background={COLOURS[state]}></i> <b>{count}</b>
        {say(PROGRESS_WORDS).states[state]}
      </span>
    {/each}
  </p>
</div>

<style>
  .bar {
    display: flex;
    gap: 2px;
    height: 0.75rem;
    overflow: hidden;
    border-radius: 1rem;
  }

  .bar span {
    transition: flex-grow 0.3s;
  }

  p {
    gap: 0 1rem;
    margin-top: 0.4rem;
    font-size: 0.875rem;
  }

  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { HomeworkView } from '../../../../shared/protocol';
  import Loaded from '../../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../../lib/algorithms';
  import { recall, remember } from '../../../lib/storage';
  import Finished from './Finished.svelte';
  import Overview from './Overview.svelte';
  import type { Send } from './send';
  import Task from './Task.svelte';

  let { view, token, send }: { view: HomeworkView; token: string; send: Send } = $props();

  const key = untrack(() => `homework.${view.code}`);
  /** The attempt on screen. It outlives a reload. */
  let shown = $state(recall<string>('sessionStorage', key));
  const round = $derived(
    view.rounds.find(({ task, attempts }) =>
      [task, ...attempts].some((one) => one !== undefined && one.run === shown),
    ),
  );
  const number = $derived(round ? view.rounds.indexOf(round) + 1 : 0);
  const task = $derived(round?.task?.run === shown ? round?.task : undefined);
  const listing = $derived(round?.attempts.find(({ run }) => run === shown));

  function show(run?: string): void {
    shown = run;
    remember('sessionStorage', key, run);
    scrollTo(0, 0);
  }
</script>

{#if round && task}
  {const rules = $derived('rules' in task ? task.rules : undefined)}
  {#key task.run}
    <Loaded load={() => loadAlgorithm(round.algorithm, rules)}>
      {#snippet children(algorithm)}
        <Task {algorithm} {round} {number} {task} {send} onclose={() => show()} />
      {/snippet}
    </Loaded>
  {/key}
{:else if round && listing}
  <Finished code={view.code} {round} {listing} {send} onclose={() => show()} />
{:else}
  <Overview {view} {token} {send} onshow={show} />
{/if}

<!-- For a puzzle that can't be solved: the search, run here and now, and then the traitor. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { FaultType } from '../../../shared/model/fault';
  import { listIn } from '../../../shared/referee/wording';
  import { traitorsRun } from '../../../shared/teaching/puzzles/play';
  import type { Puzzle } from '../../../shared/teaching/puzzles/puzzle';
  import type { SearchProgress, SearchReport } from '../../../shared/teaching/puzzles/search';
  import TaskProgress from '../../controls/TaskProgress.svelte';
  import { Background } from '../../lib/background.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { PUZZLE_WORDS } from '../../locales/puzzle';
  import Rerun from './Rerun.svelte';

  let { algorithm, puzzle }: { algorithm: Algorithm; puzzle: Puzzle } = $props();

  const words = $derived(say(PUZZLE_WORDS));
  const search = new Background<null, SearchProgress, SearchReport>(
    () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  );
  const faults = $derived(
    Object.entries(puzzle.allowed).map(
      ([type, most]) => `${words.actions[type as FaultType]} ×${most}`,
    ),
  );
  const states = $derived(
    ((search.result ?? search.progress)?.states ?? 0).toLocaleString(language()),
  );
  const run = $derived(traitorsRun(algorithm, puzzle));

  onMount(() => search.start(null));
</script>

<p>{words.searched(puzzle.scenario.processes.length, listIn(language(), faults))}</p>
<TaskProgress task={search} label={words.searching(states)} />
<div role="status">
  {#if search.result?.exhausted}
    <p class="card"><b>{words.noneFound(states, search.result.moves)}</b></p>
  {:else if search.result}
    <p class="problem">{words.inconclusive}</p>
  {/if}
</div>
<p class="muted">{words.searchLimits}</p>
{#if puzzle.withTraitor}
  <h3>{say(puzzle.withTraitor.story)}</h3>
  <Rerun {run} title={words.withTraitor} firstView="network" />
{/if}

<script lang="ts">
  import { ALGORITHM_NAMES } from '../../../../shared/algorithms';
  import type { ProcessId } from '../../../../shared/model/message';
  import type { RunFile } from '../../../../shared/model/run-file';
  import { RUN_FORMAT } from '../../../../shared/model/run-file';
  import { isOver } from '../../../../shared/sim/inputs';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { recall, remember } from '../../../lib/storage';
  import { PRACTISE_WORDS } from '../../../locales/practise';
  import { freshRandom, freshSeed } from '../fresh-random';
  import Options from './Options.svelte';
  import type { Practice, PracticeOptions } from './practice';
  import { runOf } from './practice';
  import { randomScenario, randomSeat } from './random-scenario';
  import Review from './Review.svelte';
  import Table from './Table.svelte';

  const query = new URLSearchParams(location.search);
  const asked = algorithmCalled(query.get('algorithm')?.trim().toLowerCase());
  const inherited = query.has('play-on') ? recall<RunFile>('sessionStorage', 'play-on') : undefined;
  const playOnLost = query.has('play-on') && !inherited;

  function algorithmCalled(wanted?: string): string | undefined {
    return ALGORITHM_NAMES.find((name) => name === wanted);
  }

  function practiceOf(file: RunFile, seat?: ProcessId): Practice {
    return { key: `practice-${freshSeed()}`, file, seat, from: file.steps.length, hints: {} };
  }

  function openingRuns(): Practice[] {
    if (inherited) return [practiceOf(inherited)];
    return asked || playOnLost ? [] : (recall<Practice[]>('sessionStorage', 'practice') ?? []);
  }

  /** The last ones used, though the algorithm may be one that an earlier release offered. */
  function openingOptions(): PracticeOptions {
    const last = recall<PracticeOptions>('localStorage', 'practice-options');
    const algorithm =
      asked ?? inherited?.scenario.algorithm ?? algorithmCalled(last?.algorithm) ?? 'bully';
    return { seats: 'one', mode: 'guided', ...last, algorithm };
  }

  const opening = openingRuns();
  /** A run, and those that were played on from it. */
  let runs = $state.raw(opening);
  let shown = $state(Math.max(0, opening.length - 1));
  let options = $state(openingOptions());

  const practice = $derived(runs[shown]);
  const run = $derived(practice && runOf(practice));
  const text = $derived(say(PRACTISE_WORDS));

  // The query has done its work: a reload must resume the run, not begin it again.
  history.replaceState(null, '', location.pathname);
  $effect(() => remember('sessionStorage', 'practice', runs));
  $effect(() => remember('localStorage', 'practice-options', options));

  function show(changed: Practice[]): void {
    runs = changed;
    shown = Math.max(0, changed.length - 1);
    scrollTo(0, 0);
  }

  function begin(): void {
    const random = freshRandom();
    const scenario = randomScenario(options.algorithm, options.seats, random);
    const seat = options.seats === 'one' ? randomSeat(scenario, random) : undefined;
    show([practiceOf({ format: RUN_FORMAT, scenario, mode: options.mode, steps: [] }, seat)]);
  }

  function playOn({ file, seat }: Practice, steps: number): void {
    show([...runs, practiceOf({ ...file, steps: file.steps.slice(0, steps) }, seat)]);
  }
</script>

<div class="stack">
  {#if runs.length > 1}
    <Choice
      label={text.yourRuns}
      options={[...runs.keys()]}
      nameOf={(index) => text.run(index + 1)}
      bind:value={shown}
    />
  {/if}
  {#if !practice || !run}
    {#if playOnLost}<p class="problem" role="alert">{text.playOnLost}</p>{/if}
    <Options bind:options onbegin={begin} />
  {:else}
    {#key practice.key}
      {#if isOver(run.world)}
        <Review
          {practice}
          {run}
          onagain={begin}
          onoptions={() => show([])}
          onplayon={(steps) => playOn(practice, steps)}
        />
      {:else}
        <Table
          {practice}
          {run}
          onchange={(changed) => (runs = runs.with(shown, changed))}
          onleave={() => show([])}
        />
      {/if}
    {/key}
  {/if}
</div>

<script lang="ts">
  import { ALGORITHM_NAMES, algorithmNamed } from '../../../../shared/algorithms';
  import type { RunFile } from '../../../../shared/model/run-file';
  import { isOver } from '../../../../shared/sim/inputs';
  import Choice from '../../../controls/Choice.svelte';
  import { replaceQuery } from '../../../lib/address';
  import { freshRandom } from '../../../lib/fresh-random';
  import { say } from '../../../lib/language.svelte';
  import { recall, remember } from '../../../lib/storage';
  import { PRACTISE_WORDS } from '../../../locales/practise';
  import { pageQuery } from '../query';
  import Options from './Options.svelte';
  import type { Practice, PracticeOptions } from './practice';
  import { isInProgress, practiceOf, tableOf } from './practice';
  import { randomScenario, randomSeat } from './random-scenario';
  import Review from './Review.svelte';
  import Table from './Table.svelte';

  const asked = algorithmCalled(pageQuery()('algorithm'));
  const playingOn = new URLSearchParams(location.search).has('play-on');
  const inherited = playingOn ? recall<RunFile>('sessionStorage', 'play-on') : undefined;
  const playOnLost = playingOn && !inherited;

  function algorithmCalled(wanted?: string): string | undefined {
    return ALGORITHM_NAMES.find((name) => name === wanted);
  }

  function openingRuns(): Practice[] {
    const earlier = recall<Practice[]>('sessionStorage', 'practice-runs') ?? [];
    return inherited ? [...earlier.filter(isInProgress), practiceOf(inherited)] : earlier;
  }

  /** The last ones used, though the algorithm may be one that an earlier release offered. */
  function openingOptions(): PracticeOptions {
    const last = recall<PracticeOptions>('localStorage', 'practice-options');
    const algorithm =
      asked ??
      inherited?.scenario.algorithm ??
      algorithmCalled(last?.algorithm) ??
      (ALGORITHM_NAMES[0] as string);
    return { seats: 'one', mode: 'guided', ...last, algorithm };
  }

  const opening = openingRuns();
  /** The runs in progress, the latest, and those that it was played on from. */
  let runs = $state.raw(opening);
  let shown = $state(Math.max(0, opening.length - 1));
  let choosing = $state(asked !== undefined || playOnLost);
  let options = $state(openingOptions());

  const practice = $derived(runs[shown]);
  const table = $derived(practice && tableOf(practice));
  const text = $derived(say(PRACTISE_WORDS));

  // The query has done its work: a reload must resume the run, not begin it again.
  replaceQuery('');
  $effect(() => remember('sessionStorage', 'practice-runs', runs));
  $effect(() => remember('localStorage', 'practice-options', options));

  function show(changed: Practice[]): void {
    runs = changed;
    shown = Math.max(0, changed.length - 1);
    choosing = false;
    scrollTo(0, 0);
  }

  function begin(): void {
    const random = freshRandom();
    const scenario = randomScenario(options.algorithm, options.seats, random);
    const seat = options.seats === 'one' ? randomSeat(scenario, random) : undefined;
    const rules = algorithmNamed(options.algorithm).version;
    const fresh = practiceOf({ scenario, rules, mode: options.mode, steps: [] }, seat);
    show([...runs.filter(isInProgress), fresh]);
  }

  function playOn({ saved, rules, seat }: Practice, kept: number): void {
    const steps = saved.steps.slice(0, kept).map(({ step }) => step);
    show([...runs, practiceOf({ ...saved, rules, steps }, seat)]);
  }
</script>

<div class="stack">
  {#if runs.length > 1 && !choosing}
    <Choice
      label={text.yourRuns}
      options={[...runs.keys()]}
      nameOf={(index) => text.run(index + 1)}
      bind:value={shown}
    />
  {/if}
  {#if choosing || !practice || !table}
    {#if playOnLost}<p class="problem" role="alert">{text.playOnLost}</p>{/if}
    <Options bind:options onbegin={begin} onresume={practice && (() => (choosing = false))} />
  {:else}
    {#key practice.key}
      {#if isOver(table.run.world)}
        <Review
          {practice}
          run={table.run}
          onagain={begin}
          onoptions={() => (choosing = true)}
          onplayon={(steps) => playOn(practice, steps)}
        />
      {:else}
        <Table
          {practice}
          {table}
          onchange={(changed) => (runs = runs.map((run) => (run === practice ? changed : run)))}
          onleave={() => (choosing = true)}
        />
      {/if}
    {/key}
  {/if}
</div>

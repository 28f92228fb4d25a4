<!-- A table's finished run: how it ended, what the table called, and what there is to do next. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { RunResult, StudentView } from '../../../shared/protocol';
  import { answered } from '../../../shared/referee/marks';
  import { Action } from '../../controls/action.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { describeEnding } from '../../lib/outcomes';
  import { prefetchRun } from '../../lib/runs';
  import { recall, remember } from '../../lib/storage';
  import { RESULT_WORDS } from '../../locales/student/result';
  import { placeOf, whoAndWhere } from './captions';
  import type { Send } from './commands';
  import Crowning from './Crowning.svelte';
  import Page from './Page.svelte';

  let { view, result, send }: { view: StudentView; result: RunResult; send: Send } = $props();

  const words = $derived(say(RESULT_WORDS));
  const action = new Action();
  const { run, ending, seat, marks, unmasking, calls, points, following } = $derived(result);
  const counted = $derived(words.messages(ending.total));
  const questions = $derived(view.tasks.filter((task) => task.kind === 'question'));
  const checks = $derived(questions.filter(({ id }) => !calls.some(({ task }) => task === id)));
  const hasOpenChecks = $derived(checks.some(({ open }) => open));
  const leaders = $derived.by(() => {
    if (ending.outcome === 'split') return ending.named;
    return ending.outcome === 'elected' && ending.leader !== null ? [ending.leader] : [];
  });
  // A replay that failed to load is mended by a reload, and must be open after it.
  let opened = $state<'replay' | 'checks' | undefined>(
    untrack(() => (recall('sessionStorage', 'replayed') === run ? 'replay' : undefined)),
  );
  const close = (): undefined => (opened = undefined);

  $effect(() => remember('sessionStorage', 'replayed', opened === 'replay' ? run : undefined));

  // The replay comes while the student reads this. If it fails to, opening it says so.
  onMount(() => {
    prefetchRun(view.code, run);
    import('./Replay.svelte').catch(() => undefined);
  });
</script>

<Page
  title={placeOf(view)}
  subtitle={view.heading ? say(view.heading.title) : whoAndWhere(view)}
  screen="result/{opened}"
  wide={opened === 'replay'}
  back={opened && { label: words.back, close }}
>
  {#if opened === 'replay'}
    <Loaded load={() => import('./Replay.svelte')}>
      {#snippet children({ default: Replay })}<Replay code={view.code} {result} />{/snippet}
    </Loaded>
  {:else if opened === 'checks'}
    <Loaded load={() => import('./Questions.svelte')}>
      {#snippet children({ default: Questions })}<Questions tasks={checks} {send} />{/snippet}
    </Loaded>
    {#if !hasOpenChecks}<button class="done" onclick={close}>{words.back}</button>{/if}
  {:else}
    {#if unmasking}
      <Loaded load={() => import('../../components/traitor/Unmasked.svelte')}>
        {#snippet children({ default: Unmasked })}<Unmasked
            {unmasking}
            you={unmasking.you}
          />{/snippet}
      </Loaded>
    {/if}
    <section class={['ending', { elected: ending.outcome === 'elected' }]}>
      {#if leaders.length > 0 && !unmasking}<Crowning {leaders} />{/if}
      <div role="alert">
        <span class="visually-hidden">{words.over}</span>
        <h2>{describeEnding(ending)}</h2>
        {#if ending.outcome === 'elected' && ending.leader === seat}<b>{words.youLead}.</b>{/if}
        {result.turn ? words.inTurn(counted, result.turn) : counted}.
        {#if result.hasRoutine}{words.withRoutine}{/if}
        {#if answered(marks) > 0}<p>{words.movesRight(marks.right, answered(marks))}</p>{/if}
      </div>
    </section>
    {#if calls.length > 0}
      <Loaded load={() => import('./Call.svelte')}>
        {#snippet children({ default: Call })}
          {#each calls as { task: id, isRight } (id)}
            {const task = $derived(questions.find((question) => question.id === id))}
            {#if task}<Call {task} {isRight} />{/if}
          {/each}
        {/snippet}
      </Loaded>
    {/if}
    {#if unmasking?.earnsPoint !== undefined}
      <p class="hunted">{unmasking.earnsPoint ? words.caught : words.notCaught}</p>
    {/if}
    {#if points.outOf > 0}
      <p class="points">{words.points(points.table, points.points, points.outOf)}</p>
    {/if}

    <div class="dock">
      <Problem failure={action.failure} />
      <button onclick={() => (opened = 'replay')}>{words.openReplay}</button>
      {#if checks.length > 0}
        <button class={{ primary: hasOpenChecks }} onclick={() => (opened = 'checks')}>
          {words.checks(checks.length)}
        </button>
      {/if}
      {#if following?.isReady}
        <p class="muted" role="status">{words.waitingFor(following.waitingFor)}</p>
      {:else if following}
        <button
          class={{ primary: !hasOpenChecks }}
          aria-busy={action.busy}
          onclick={() => action.run(() => send({ type: 'ready', run }))}
        >
          {following.title ? words.readyFor(say(following.title)) : words.ready}
        </button>
      {/if}
    </div>
  {/if}
</Page>

<style>
  .ending {
    display: grid;
    gap: 0.4rem;
    padding: 0.6rem 0.75rem 0.75rem;
    border-radius: 1rem;
    background: var(--attention-soft);
    text-align: center;
  }

  .elected {
    background: var(--right-soft);
  }

  h2 {
    font-size: 1.4rem;
  }

  .hunted {
    text-align: center;
  }

  .points {
    font-weight: 700;
    text-align: center;
  }

  .done {
    margin-top: auto;
  }

  .dock {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    margin: auto 0 -0.5rem;
    padding-block: 0.3rem 0.5rem;
    background: var(--paper);
  }

  .dock > :global(*) {
    flex: 1 1 auto;
    text-align: center;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ending, StudentTable, StudentView } from '../../../shared/protocol';
  import Discussion from '../../components/replay/Discussion.svelte';
  import { Action } from '../../controls/action.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { describeEnding } from '../../lib/outcomes';
  import { prefetchRun, runLink } from '../../lib/runs';
  import { ENDING_WORDS } from '../../locales/student/ending';
  import { GUESSES_WORDS } from '../../locales/student/guesses';
  import ChooseTable from './ChooseTable.svelte';
  import type { Send } from './commands';
  import Record from './Record.svelte';

  interface Props {
    view: StudentView;
    table: StudentTable;
    ending: Ending;
    send: Send;
    /** Something to do while other tables finish. */
    pastime: Snippet;
    onreplay(): void;
  }

  let { view, table, ending, send, pastime, onreplay }: Props = $props();

  const words = $derived(say(ENDING_WORDS));
  const action = new Action();
  let hallOpen = $state(false);

  const leaders = $derived.by(() => {
    if (ending.outcome === 'split') return ending.named;
    return ending.outcome === 'elected' && ending.leader !== null ? [ending.leader] : [];
  });

  // While the result is being read, a slow phone gets the replay ready.
  const code = $derived(view.code);
  const run = $derived(table.run);
  $effect(() => {
    prefetchRun(code, run);
    import('./Replay.svelte').catch(() => {});
  });
</script>

{#if view.discussion}
  <div class="card stack" role="status">
    <Discussion question={table.lesson?.question} />
    {#if view.discussion.modelAnswer}
      <p><b>{words.modelAnswer}:</b> <bdi>{say(view.discussion.modelAnswer)}</bdi></p>
    {/if}
  </div>
{/if}

{#if table.unmasking}
  {const unmasking = $derived(table.unmasking)}
  <Loaded load={() => import('../../components/traitor/Unmasked.svelte')}>
    {#snippet children({ default: Unmasked })}<Unmasked {unmasking} you={unmasking.you} />{/snippet}
  </Loaded>
{/if}

<section class={['card stack', { elected: ending.outcome === 'elected' }]}>
  {#if leaders.length > 0 && !table.unmasking}
    <div class="crowning">
      {#await import('./Crowning.svelte') then { default: Crowning }}
        <Crowning {leaders} />
      {:catch}<!-- The words below are enough. -->{/await}
    </div>
  {/if}
  <div role="alert">
    <p class="muted">{words.over}</p>
    <h2>{describeEnding(ending)}</h2>
    <p>{words.messages(ending.total)}</p>
    {#if ending.outcome === 'elected' && ending.leader === view.seat?.id}
      <p class="crown"><span aria-hidden="true">★</span> {words.youLead}</p>
    {/if}
  </div>
  {#if table.guess && table.winner}
    {const { guessed, truth, winners } = $derived(say(GUESSES_WORDS))}
    <p>
      {guessed(winners[table.guess].toLowerCase())}
      {truth(winners[table.winner].toLowerCase())}
    </p>
  {/if}
  <button class="primary" onclick={onreplay}>{words.openReplay}</button>
  {#if table.mainRun}<a class="button" href={runLink(code, table.mainRun)} target="_blank">
      {words.mainRun}
    </a>{/if}
  {#if table.again}<small role="status">{words.again}</small>{/if}
  {#if table.nextLesson}
    <button onclick={() => action.run(() => send({ type: 'next-lesson', run: table.run }))}>
      {words.nextLesson(say(table.nextLesson))}
    </button>
    <small>{words.wholeTable}</small>
    <Problem failure={action.failure} />
  {/if}
</section>

{#if table.early}<div>{@render pastime()}</div>{/if}
<Record record={view.record} />

<details class="card" bind:open={hallOpen}>
  <summary>{words.hall}</summary>
  {#if hallOpen}
    <Loaded load={() => import('./AllTables.svelte')}>
      {#snippet children({ default: AllTables })}<AllTables table={table.number} {send} />{/snippet}
    </Loaded>
  {/if}
</details>

{#if view.chosenTable !== undefined}
  <ChooseTable chosen={view.chosenTable} {send} />
{/if}
<p class="muted">{words.stay}</p>

<style>
  section {
    border-color: transparent;
    background: var(--attention-soft);
  }

  /* Its room is kept, so that the button does not move under a thumb. */
  .crowning {
    height: 5.7rem;
  }

  [role='alert'] {
    text-align: center;
  }

  .elected {
    background: var(--right-soft);
  }

  section.card h2 {
    font-size: 1.6rem;
  }

  .crown {
    width: fit-content;
    margin: 0.5rem auto 0;
    padding: 0.2rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--announce);
    color: var(--on-solid);
    font-weight: 700;
    animation: crown 0.5s ease-out;
  }

  @keyframes crown {
    from {
      scale: 0.4;
    }
    70% {
      scale: 1.15;
    }
  }

  details {
    padding: 0 1rem;
  }

  details[open] {
    padding-bottom: 1rem;
  }

  summary {
    padding-block: 0.8rem;
    font-weight: 700;
    cursor: pointer;
  }
</style>

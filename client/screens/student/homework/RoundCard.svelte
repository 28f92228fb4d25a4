<script lang="ts">
  import type { HomeworkRound } from '../../../../shared/protocol';
  import AttemptButton from '../../../components/homework/AttemptButton.svelte';
  import { Action, pageAction } from '../../../controls/action.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import Problem from '../../../controls/Problem.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { Send } from './send';

  interface Props {
    round: HomeworkRound;
    number: number;
    /** It is the first that is still to do. */
    urged: boolean;
    send: Send;
    onshow(run: string): void;
  }

  let { round, number, urged, send, onshow }: Props = $props();

  const id = $props.id();
  const beginning = new Action();
  const words = $derived(say(HOMEWORK_WORDS));
  const { attempts, allowed, task, kind } = $derived(round);
  let givingUp = $state(false);

  async function begin(): Promise<void> {
    const attempt = attempts.length + 1;
    if (!(await beginning.run(() => send({ type: 'begin', round: number, attempt })))) return;
    const run = task?.run ?? attempts[attempt - 1]?.run;
    if (run) onshow(run);
  }

  function giveUp(): Promise<boolean> {
    return pageAction.run(() => send({ type: 'give-up', run: task?.run ?? '' }));
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{number}. {say(round.title)}</h2>
  {#if round.briefing && attempts.length === 0}<p class="muted" dir="auto">
      {say(round.briefing)}
    </p>{/if}
  {#if kind === 'traitor'}<p>{words.traitor}</p>{/if}
  <div class="row">
    {#each attempts as listing, index (listing.run)}
      <AttemptButton {listing} number={index + 1} among={attempts.length} onopen={onshow} />
    {/each}
    {#if task}
      <button class="primary" onclick={() => onshow(task.run)}>{words.resume}</button>
      {#if kind === 'election' || kind === 'traitor'}
        <button class="small quiet" onclick={() => (givingUp = true)}>{words.giveUp}</button>
      {/if}
    {:else if attempts.length < allowed}
      <button class={{ primary: urged }} aria-busy={beginning.busy} onclick={begin}>
        {attempts.length === 0 ? words.start : words.again}
      </button>
    {/if}
    {#if attempts.length < allowed && kind !== 'puzzle'}
      <small class="muted">{words.attemptOf(attempts.length + 1, allowed)}</small>
    {/if}
  </div>
  <Problem failure={beginning.failure} />
</section>

{#if givingUp && task}
  <Confirm
    title={words.giveUp}
    consequence={words.giveUpHelp}
    action={words.giveUp}
    onconfirm={giveUp}
    onclose={() => (givingUp = false)}
  />
{/if}

<style>
  section {
    --gap: 0.5rem;
  }

  h2 {
    overflow-wrap: anywhere;
  }
</style>

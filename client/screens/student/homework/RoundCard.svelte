<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { HomeworkRound, HomeworkTerms } from '../../../../shared/protocol';
  import AttemptButton from '../../../components/homework/AttemptButton.svelte';
  import { percentText } from '../../../components/homework/deadline';
  import { Action, pageAction } from '../../../controls/action.svelte';
  import Confirm from '../../../controls/Confirm.svelte';
  import Problem from '../../../controls/Problem.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { Send } from '../commands';

  interface Props {
    round: HomeworkRound;
    number: number;
    /** It is the first that is still to do. */
    urged: boolean;
    focused: boolean;
    seats: HomeworkTerms['seats'];
    send: Send;
    onshow(attempt: string): void;
  }

  let { round, number, urged, focused, seats, send, onshow }: Props = $props();

  const id = $props.id();
  const beginning = new Action();
  const words = $derived(say(HOMEWORK_WORDS));
  const { attempts, allowed, open, kind, share } = $derived(round);
  const finished = $derived(attempts.filter(({ over }) => over));
  const facts = $derived([
    ...(kind === 'story' ? [words.story] : []),
    share > 0 ? words.share(percentText(100 * share)) : words.unmarked,
    ...(allowed > 1 ? [words.attemptsLeft(allowed - finished.length)] : []),
  ]);
  let givingUp = $state(false);
  let heading: HTMLElement;

  // The page first scrolls to its top.
  onMount(() => {
    if (focused) void tick().then(() => heading?.focus());
  });

  async function begin(): Promise<void> {
    const attempt = attempts.length + 1;
    if (!(await beginning.run(() => send({ type: 'begin', round: number, attempt })))) return;
    const begun = attempts[attempt - 1];
    if (begun) onshow(begun.id);
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id} tabindex="-1" bind:this={heading}>
    {number}. <bdi class="written">{say(round.title)}</bdi>
  </h2>
  {#if allowed > 0}<small class="muted">{facts.join(' · ')}</small>{/if}
  {#if round.text && finished.length === 0}<p class="written" dir="auto">{say(round.text)}</p>{/if}
  {#if kind === 'election' && finished.length === 0}
    <p class="muted">{round.traitor ? words.traitor : words.seats[seats]}</p>
  {/if}
  {#if round.key === 'released' && finished.length === 0}
    <p class="warning">{words.released}</p>
  {/if}
  {#if allowed > 0}
    <div class="row">
      {#each attempts as listing, index (listing.id)}
        {#if listing.over && kind === 'story'}
          <button class="small" onclick={() => onshow(listing.id)}>✓ {words.playAgain}</button>
        {:else if listing.over}
          <AttemptButton {listing} number={index + 1} among={attempts.length} onopen={onshow} />
        {/if}
      {/each}
      {#if open}
        <button class="primary" onclick={() => onshow(open.attempt)}>{words.resume}</button>
        {#if kind === 'election'}
          <button class="small quiet" onclick={() => (givingUp = true)}>{words.giveUp}</button>
        {/if}
      {:else if attempts.length < allowed}
        <button
          class={{ primary: urged, small: attempts.length > 0 }}
          aria-busy={beginning.busy}
          onclick={begin}
        >
          {attempts.length === 0 ? words.start : words.again}
        </button>
      {/if}
    </div>
  {/if}
  <Problem failure={beginning.failure} />
</section>

{#if givingUp && open}
  <Confirm
    title={words.giveUp}
    consequence={words.giveUpHelp}
    action={words.giveUp}
    onconfirm={() => pageAction.run(() => send({ type: 'give-up', attempt: open.attempt }))}
    onclose={() => (givingUp = false)}
  />
{/if}

<style>
  section {
    --gap: 0.4rem;
  }

  h2 {
    outline: none;
  }
</style>

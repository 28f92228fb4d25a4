<script lang="ts">
  import type { Component } from 'svelte';
  import type { AttemptListing, AttemptReview, HomeworkRound } from '../../../../shared/protocol';
  import { deadlineText, percentText } from '../../../components/homework/deadline';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { replyTo } from '../../../lib/reply';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { Send } from '../commands';
  import Page from '../Page.svelte';

  interface Props {
    round: HomeworkRound;
    number: number;
    listing: AttemptListing;
    heldUntil?: number;
    send: Send;
    onclose(): void;
  }

  let { round, number, listing, heldUntil, send, onclose }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const { id: attempt, score, late } = $derived(listing);
  const loadReview = (): Promise<
    [AttemptReview, { default: Component<{ review: AttemptReview }> }]
  > =>
    Promise.all([
      replyTo(send({ type: 'review', attempt }), 'review'),
      import('../../../components/homework/Review.svelte'),
    ]);
</script>

<Page
  title={words.round(number)}
  subtitle={say(round.title)}
  screen={attempt}
  wide={round.kind === 'election' && round.key !== 'held'}
  back={{ label: words.allRounds, close: onclose }}
>
  <div class="card row">
    <p role="status">
      <b class={{ full: score === 100 }}>
        {score === undefined ? `✓ ${words.handedIn}` : percentText(score)}
      </b>
      {#if late}({words.late}){/if}
    </p>
    <button class="primary" onclick={onclose}>{words.goOn}</button>
  </div>
  {#if round.key === 'held' && heldUntil}
    <p>{words.held(deadlineText(heldUntil))}</p>
  {:else if !listing.noReview}
    <Loaded load={loadReview}>
      {#snippet children([review, { default: Review }])}<Review {review} />{/snippet}
    </Loaded>
  {/if}
</Page>

<style>
  .card {
    justify-content: space-between;
  }

  b {
    font-size: 1.75rem;
  }

  .full {
    color: var(--right);
  }
</style>

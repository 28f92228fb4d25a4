<script lang="ts">
  import type { AttemptListing, AttemptReview, HomeworkRound } from '../../../../shared/protocol';
  import { percentText } from '../../../components/homework/deadline';
  import Loaded from '../../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../../lib/algorithms';
  import { say } from '../../../lib/language.svelte';
  import { fetchRun } from '../../../lib/runs';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import Page from '../Page.svelte';
  import type { Send } from './send';
  import { ask } from './send';

  interface Props {
    code: string;
    round: HomeworkRound;
    listing: AttemptListing;
    send: Send;
    onclose(): void;
  }

  let { code, round, listing, send, onclose }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const { run, score, late } = $derived(listing);

  async function loadReview(): Promise<AttemptReview> {
    return (await ask(send, { type: 'review', run })).review as AttemptReview;
  }
</script>

<Page
  title={words.attempt(round.attempts.indexOf(listing) + 1)}
  subtitle={say(round.title)}
  wide={round.kind === 'election' || round.kind === 'traitor'}
  back={{ label: words.allRounds, close: onclose }}
>
  <div class="card row">
    <p role="status">
      <b>{score === undefined ? words.handedIn : percentText(score)}</b>
      {#if late}({words.late}){/if}
    </p>
    <button class="primary" onclick={onclose}>{words.goOn}</button>
  </div>
  <Loaded
    load={() => Promise.all([loadReview(), import('../../../components/homework/Review.svelte')])}
  >
    {#snippet children([review, { default: Review }])}
      <Loaded load={() => loadAlgorithm(review.algorithm, review.rules)}>
        {#snippet children(algorithm)}
          <Review {algorithm} {review} loadRun={() => fetchRun(code, run)} />
        {/snippet}
      </Loaded>
    {/snippet}
  </Loaded>
</Page>

<style>
  .card {
    justify-content: space-between;
  }

  b {
    font-size: 2rem;
  }
</style>

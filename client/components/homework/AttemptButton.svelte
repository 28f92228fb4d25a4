<script lang="ts">
  import type { AttemptListing } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../locales/homework/student';
  import { percentText } from './deadline';

  interface Props {
    listing: AttemptListing;
    number: number;
    /** How many attempts the round has had. */
    among: number;
    onopen(attempt: string): void;
  }

  let { listing, number, among, onopen }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const { score, best, late, over } = $derived(listing);
  const notes = $derived([
    ...(best && among > 1 ? [words.counts] : []),
    ...(over ? [] : [words.unfinished]),
    ...(late ? [words.late] : []),
  ]);
</script>

<button
  class={['small', { best: best && among > 1, late }]}
  disabled={listing.noReview}
  onclick={() => onopen(listing.id)}
>
  <span>{words.attempt(number)}:</span>
  {score === undefined ? words.handedIn : percentText(score)}
  {#if notes.length > 0}<span>({notes.join(', ')})</span>{/if}
</button>

<style>
  span {
    font-weight: 400;
  }

  /* It still has a score to show. */
  button:disabled {
    opacity: 1;
  }

  .best {
    border-color: var(--right);
    background: var(--right-soft);
  }

  .late {
    background: var(--attention-soft);
  }
</style>

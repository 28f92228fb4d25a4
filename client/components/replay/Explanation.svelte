<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Narration } from '../../../shared/referee/narration';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import KindChip from '../KindChip.svelte';

  interface Props {
    algorithm: Algorithm;
    narration: Narration;
    /** A screen reader can't keep up with a run that is playing. */
    hushed: boolean;
    /** Only what the step did: not what came of it, nor the rule. */
    brief?: boolean;
    notes?: Snippet;
  }

  let { algorithm, narration, hushed, brief = false, notes }: Props = $props();

  /** "7", "(term 2)" or "7 (hops: 2)". */
  const WRITING = String.raw`(?:\d+ )?\([^)]*\d\)|\d+`;

  const words = $derived(say(REPLAY_WORDS));
  const { tone, heading, text, gist, rule } = $derived(narration);
  const kinds = $derived(new Map(algorithm.kinds.map((kind) => [say(kind.label), kind])));
  const labels = $derived([...kinds.keys()].sort((a, b) => b.length - a.length).join('|'));
  /** Splitting by it gives plain text, a kind and what is written on it, then plain text again. */
  const message = $derived(new RegExp(`(${labels})(?!\\p{L})(?: (${WRITING}))?`, 'u'));
  const pieces = $derived((brief ? gist : text).split(message));
</script>

<div
  class={['explanation', tone, { brief }]}
  role="group"
  aria-label={words.explanation}
  aria-live={hushed ? 'off' : 'polite'}
  aria-atomic="true"
>
  <p>
    <b>{heading}</b>
    {#each pieces as piece, index (index)}
      {const kind = $derived(kinds.get(piece))}
      {#if kind}
        <span class="kind"><KindChip {kind} detail={pieces[index + 1]} /></span>
      {:else if index % 3 === 0}{piece}{/if}
    {/each}
  </p>
  {#if rule && !brief}
    <p class="rule"><b>{words.rule}</b> {rule.when}. {rule.then}</p>
  {/if}
  {@render notes?.()}
</div>

<style>
  /* Tall enough for most steps, so that what is around it holds still. */
  .explanation {
    min-height: 5.9em;
    padding: 0.55em 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.75em;
    background: var(--surface);
    line-height: 1.5;
  }

  .brief {
    display: grid;
    align-items: center;
    min-height: 4.2em;
    padding: 0;
    border: 0;
    background: none;
    line-height: 1.4;
    text-align: center;
  }

  .mistake,
  .refused {
    border-color: var(--wrong);
  }

  :is(.mistake, .refused) p:first-child b {
    color: var(--wrong);
  }

  .kind {
    font-size: var(--aside-size, 0.9em);
    line-height: 1.25;
    white-space: nowrap;
  }

  .rule {
    margin-top: 0.2em;
    color: var(--muted);
    font-size: var(--aside-size, 0.875em);
  }
</style>

<!-- The hall's replies, grouped. -->
<script lang="ts">
  import type { HallQuestion } from '../../../shared/protocol';
  import { percent } from '../../../shared/referee/marks';
  import { topicOf } from '../../../shared/teaching/questions/cells';
  import { say } from '../../lib/language.svelte';
  import { POLL_WORDS } from '../../locales/poll';
  import { replyText } from '../question/reply-text';
  import { algorithmOf } from './algorithm-of';

  let { poll }: { poll: HallQuestion } = $props();

  /** Among so few replies, a count says more than a percentage. */
  const FEW = 12;

  const words = $derived(say(POLL_WORDS));
  const algorithm = $derived(algorithmOf(poll));
  const { question, bars, replied, repliedBefore = 0 } = $derived(poll);
  const others = $derived(bars.reduce((rest, { count }) => rest - count, replied));
  const isJudged = $derived(bars.some(({ right }) => right));
  const isBrief = $derived(['winner', 'messages', 'ticks'].includes(topicOf(question)));
  const share = (count: number, all: number): string =>
    replied <= FEW ? words.some(count, all) : `${percent(count, all) ?? 0}%`;
  const largest = $derived(
    Math.max(
      ...bars.flatMap(({ count, before = 0 }) => [
        count / replied || 0,
        before / repliedBefore || 0,
      ]),
    ),
  );
  const lengthOf = (part: number): string => `${(100 * part) / largest || 0}%`;
</script>

<ul class={{ isBrief }}>
  {#each bars as { reply, count, before, right }, index (index)}
    <li class={{ reply: true, right, wrong: isJudged && !right }}>
      <p dir="auto">
        {#if right}<span aria-hidden="true">✓</span>
          <span class="visually-hidden">{words.right}</span>{/if}
        <bdi class="written">{replyText(algorithm, question, reply)}</bdi>
      </p>
      <div class="measure">
        <b>{share(count, replied)}</b>
        <div class="track">
          <div class="bar" style:width={lengthOf(count / replied)}></div>
          {#if before !== undefined}
            <div class="bar before" style:width={lengthOf(before / repliedBefore)}></div>
          {/if}
        </div>
        {#if before !== undefined}
          <span class="muted">{words.before(share(before, repliedBefore))}</span>
        {/if}
      </div>
    </li>
  {/each}
  {#if others > 0}
    <li class="muted">{words.others}: {share(others, replied)}</li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    --colour: var(--announce);
    line-height: 1.2;
  }

  p {
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .right {
    --colour: var(--right);
    color: var(--right);
  }

  .wrong {
    --colour: var(--muted);
    color: var(--muted);
  }

  .measure {
    display: flex;
    gap: 0.4em;
    align-items: center;
    white-space: nowrap;
  }

  b {
    min-width: 3.1em;
  }

  .measure span {
    min-width: 5.4em;
    text-align: end;
  }

  .track {
    flex: 1;
  }

  .bar {
    height: 0.9em;
    border-radius: 0.2em;
    background: var(--colour);
    transition: width 0.4s;
  }

  /* A number above a percentage reads as one figure, so the bar goes between them. */
  .isBrief .reply {
    display: grid;
    grid-template-columns: minmax(3.4em, max-content) minmax(45%, 1fr);
    gap: 0.4em;
    align-items: center;
    font-size: 1.3em;
  }

  .isBrief p {
    text-align: end;
  }

  .isBrief b {
    order: 1;
    font-size: 0.8em;
    font-weight: 400;
    text-align: end;
  }

  .before {
    height: 0.22em;
    margin-top: 0.1em;
    opacity: 0.45;
  }
</style>

<script lang="ts">
  import type { ChoiceRound } from '../../../shared/teaching/rounds/choice';
  import { rightChoiceOf } from '../../../shared/teaching/rounds/choice';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';

  let { round }: { round: ChoiceRound } = $props();

  const words = $derived(say(COURSE_WORDS));
  const right = $derived(rightChoiceOf(round));
</script>

<p class="question written" dir="auto">{round.question}</p>
{#each round.choices as choice, index (index)}
  <p class={['card', { right: index === right }]}>
    <bdi class="written">{choice}</bdi>
    {#if index === right}<b>✓ {words.fields.answer}</b>{/if}
  </p>
{/each}
{#if right === undefined}<p class="muted">{words.pollHelp}</p>{/if}

<style>
  .question {
    font-weight: 700;
  }

  .card {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    justify-content: space-between;
    padding: 0.5rem 0.75rem;
  }

  .right {
    border-color: var(--right);
  }

  .right b {
    color: var(--right);
  }
</style>

<!-- What a table or a student would get of a valid round. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { CourseRound } from '../../../shared/teaching/course/course';
  import { puzzleNamed } from '../../../shared/teaching/puzzles';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import SetUp from '../question/SetUp.svelte';
  import ElectionPreview from './ElectionPreview.svelte';

  let { round }: { round: CourseRound } = $props();

  const words = $derived(say(COURSE_WORDS));
</script>

{#if 'choices' in round}
  <p class="question written" dir="auto">{round.question}</p>
  {#each round.choices as choice (choice)}
    <p class={['card', { right: choice === round.answer }]}>
      <bdi class="written">{choice}</bdi>
      {#if choice === round.answer}<b>✓ {words.rightChoice}</b>{/if}
    </p>
  {/each}
  {#if round.answer === undefined}<p class="muted">{words.pollHelp}</p>{/if}
{:else if 'puzzle' in round}
  {const { task, scenario } = $derived(puzzleNamed(round.puzzle)!)}
  <p>{say(task)}</p>
  <SetUp algorithm={algorithmNamed(scenario.algorithm)} {scenario} />
  <p class="muted">{words.puzzleHelp}</p>
{:else}
  <ElectionPreview {round} />
{/if}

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

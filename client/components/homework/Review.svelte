<!-- An attempt with its answers, for its student or the teacher. -->
<script lang="ts">
  import type { AttemptReview } from '../../../shared/protocol';
  import { MARKS, offered } from '../../../shared/referee/marks';
  import { isRight } from '../../../shared/teaching/questions/marking';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithmOfRun } from '../../lib/algorithms';
  import { say } from '../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../locales/homework/student';
  import Reveal from '../question/Reveal.svelte';
  import Debrief from '../replay/Debrief.svelte';

  /** With `startAt`, an index into the run's steps, it shows that step and no questions. */
  let { review, startAt }: { review: AttemptReview; startAt?: number } = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const { file, marks, questions, traitor, cost, modelAnswer } = $derived(review);
  /** If all the rest were wrong, that goes without saying. */
  const parts = $derived(
    marks.hinted + marks.missed > 0
      ? MARKS.filter((mark) => mark !== 'right' && marks[mark] > 0)
      : [],
  );
  const wanted = $derived(
    questions.map(({ keyed, reply }) =>
      reply !== undefined && isRight(keyed, reply) ? [] : keyed.key.runs,
    ),
  );

  /** Only an answer that was not found needs the run that shows it, and no run is shown twice. */
  function runsFor(index: number): (typeof wanted)[number] {
    const texts = wanted.map((runs) => JSON.stringify(runs));
    return (texts.indexOf(texts[index] ?? '') === index && wanted[index]) || [];
  }
</script>

{#if offered(marks) > 1}
  <p>
    <b>{words.rightOf(marks.right, offered(marks))}</b>
    {#each parts as mark (mark)}<span>{` · ${words.marks[mark]}: ${marks[mark]}`}</span>{/each}
  </p>
{/if}
{#if review.forfeited > 0}<p class="warning">{words.forfeited(review.forfeited)}</p>{/if}
{#if cost !== undefined}<p>{words.solvedWith(cost)}</p>{/if}
{#if traitor !== undefined}<p class="warning">{words.traitorWas(`P${traitor}`)}</p>{/if}
<Loaded load={async () => file && loadAlgorithmOfRun(file)}>
  {#snippet children(algorithm)}
    {#each startAt === undefined ? questions : [] as { keyed, reply }, index (index)}
      <Reveal
        {algorithm}
        keyed={{ ...keyed, key: { ...keyed.key, runs: runsFor(index) } }}
        {reply}
      />
    {/each}
    {#if file && algorithm}
      <h2>{words.theRun}</h2>
      <Debrief {algorithm} {file} {startAt} you={review.seat} question={review.discuss} />
    {/if}
  {/snippet}
</Loaded>
{#if modelAnswer}
  <p class="card"><b>{words.modelAnswer}</b> <bdi class="written">{say(modelAnswer)}</bdi></p>
{/if}

<style>
  h2 {
    font-size: 1.2em;
  }
</style>

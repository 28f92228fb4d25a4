<!-- An attempt with its answers, for its student or the teacher. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { RunFile } from '../../../shared/model/run-file';
  import type { AttemptReview } from '../../../shared/protocol';
  import { MARKS, offered } from '../../../shared/referee/marks';
  import { isRight } from '../../../shared/teaching/questions/marking';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../locales/homework/student';
  import { SOLVER_WORDS } from '../../locales/solvers';
  import Reveal from '../question/Reveal.svelte';
  import Debrief from '../replay/Debrief.svelte';

  interface Props {
    algorithm: Algorithm;
    review: AttemptReview;
    loadRun(): Promise<RunFile>;
  }

  let { algorithm, review, loadRun }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const { marks, questions, traitor, cost, modelAnswer } = $derived(review);
  const parts = $derived(MARKS.filter((mark) => mark !== 'right' && marks[mark] > 0));
</script>

{#if offered(marks) > 0}
  <p>
    <b>{words.rightOf(marks.right, offered(marks))}</b>
    {#each parts as mark (mark)}<span>{` · ${words.marks[mark]}: ${marks[mark]}`}</span>{/each}
  </p>
{/if}
{#if review.forfeited > 0}<p class="warning">{words.forfeited(review.forfeited)}</p>{/if}
{#if cost !== undefined}<p>{say(SOLVER_WORDS).handedIn(cost)}</p>{/if}
{#if traitor !== undefined}<p class="warning">{words.traitorWas(`P${traitor}`)}</p>{/if}
{#each questions as { keyed, reply }, index (index)}
  <!-- Only an answer that was not found needs the run that shows it. -->
  {const runs = $derived(reply !== undefined && isRight(keyed, reply) ? [] : keyed.key.runs)}
  <Reveal {algorithm} keyed={{ ...keyed, key: { ...keyed.key, runs } }} {reply} />
{/each}
{#if review.rules !== undefined}
  <h2>{words.theRun}</h2>
  <Loaded load={loadRun}>
    {#snippet children(file)}
      <Debrief {algorithm} {file} you={review.seat} question={review.discuss} />
    {/snippet}
  </Loaded>
{/if}
{#if modelAnswer}<p class="card"><b>{words.modelAnswer}</b> <bdi>{say(modelAnswer)}</bdi></p>{/if}

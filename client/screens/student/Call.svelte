<!-- One of a table's questions, settled: the answer, and whether the table earned its point. -->
<script lang="ts">
  import type { QuestionView } from '../../../shared/protocol';
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import { replyText } from '../../components/question/reply-text';
  import WithAlgorithm from '../../components/task/WithAlgorithm.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import { RESULT_WORDS } from '../../locales/student/result';

  let { task, isRight }: { task: QuestionView; isRight: boolean } = $props();

  const words = $derived(say(RESULT_WORDS));
  const { question, key, reply, right } = $derived(task);
</script>

<WithAlgorithm {task}>
  {#snippet children(algorithm)}
    <div class={{ isRight }}>
      <p>
        {titleOf(question, language())}
        <b>{key?.right.map((one) => replyText(algorithm, question, one)).join(' / ')}</b>
        {#if reply !== undefined}
          <small class="muted">
            {say(ASKING_WORDS).youSaid}
            {replyText(algorithm, question, reply)}
            {right ? '✓' : ''}
          </small>
        {/if}
      </p>
      <span><b>{isRight ? '+1' : '+0'}</b> <small>{words.forTable}</small></span>
    </div>
  {/snippet}
</WithAlgorithm>

<style>
  div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding-left: 0.6rem;
    border-left: 4px solid var(--line);
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  p {
    flex: 1;
  }

  small {
    display: block;
  }

  span {
    flex: none;
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }

  .isRight {
    border-color: var(--right);
  }

  .isRight span {
    background: var(--right);
    color: var(--on-solid);
  }
</style>

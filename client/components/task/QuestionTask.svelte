<script lang="ts">
  import type { QuestionView, Tablemates } from '../../../shared/protocol';
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { language } from '../../lib/language.svelte';
  import Ask from '../question/Ask.svelte';
  import Reveal from '../question/Reveal.svelte';
  import Said from '../question/Said.svelte';
  import type { TaskProps } from './props';
  import WithAlgorithm from './WithAlgorithm.svelte';

  interface Props extends Pick<TaskProps<QuestionView>, 'task' | 'send'> {
    /** The table whose own run is asked about. */
    members?: Tablemates['members'];
  }

  let { task, send, members }: Props = $props();

  const { id, question, key, reply, others, open } = $derived(task);
</script>

<WithAlgorithm {task}>
  {#snippet children(algorithm)}
    <TapGuard screen="{open}/{!key}">
      {#if key}
        <Reveal {algorithm} keyed={{ question, key }} {reply} />
      {:else if open}
        <Ask
          {algorithm}
          {question}
          {others}
          {members}
          given={reply}
          onreply={(given) => send({ type: 'reply', task: id, reply: given })}
        />
      {:else}
        <section class="stack">
          <h2 class="written">{titleOf(question, language())}</h2>
          <Said {algorithm} {question} {reply} {others} />
        </section>
      {/if}
    </TapGuard>
  {/snippet}
</WithAlgorithm>

<style>
  h2 {
    font-size: 1.2em;
  }
</style>

<!-- Several questions, one at a time. Each stays until the student has seen what their reply brought. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { QuestionView, Tablemates } from '../../../shared/protocol';
  import QuestionTask from '../../components/task/QuestionTask.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { TALK_WORDS } from '../../locales/student/talk';
  import type { Send } from './commands';

  interface Props {
    tasks: QuestionView[];
    members?: Tablemates['members'];
    send: Send;
  }

  let { tasks, members, send }: Props = $props();

  const words = $derived(say(TALK_WORDS));
  const unanswered = $derived(tasks.findIndex(({ open, reply }) => open && reply === undefined));
  let index = $state(untrack(() => Math.max(0, unanswered)));
  const task = $derived(tasks[index]);
  let tabs = $state<HTMLElement>();

  function goOn(): void {
    index = unanswered;
    tabs?.querySelectorAll('button')[index]?.focus();
  }
</script>

{#if tasks.length > 1}
  <div class="tabs" bind:this={tabs}>
    {#each tasks as { id }, at (id)}
      <button class="small" aria-pressed={at === index} onclick={() => (index = at)}>
        {words.numbered(at + 1)}
      </button>
    {/each}
  </div>
{/if}
{#if task}
  <QuestionTask {task} {members} {send} />
  {#if task.reply !== undefined && unanswered >= 0}
    <TapGuard screen={task.id}>
      <button class="primary next" onclick={goOn}>{words.nextQuestion}</button>
    </TapGuard>
  {/if}
{/if}

<style>
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  .tabs button {
    flex: 1 1 auto;
    min-height: 2rem;
  }

  .next {
    position: sticky;
    bottom: 0.5rem;
  }
</style>

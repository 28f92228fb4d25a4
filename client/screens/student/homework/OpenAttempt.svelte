<!-- What an open attempt waits for: a reply, a move or a puzzle's solution. -->
<script lang="ts">
  import type { HomeworkRound, TaskView } from '../../../../shared/protocol';
  import Task from '../../../components/task/Task.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import { STUDENT_WORDS } from '../../../locales/student';
  import type { Send } from '../commands';
  import Page from '../Page.svelte';

  interface Props {
    round: HomeworkRound;
    number: number;
    send: Send;
    onclose(): void;
  }

  let { round, number, send, onclose }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  let last: TaskView | undefined;
  /** There is none for the moment that bots move, and the screen should not blink. */
  const task = $derived.by(() => {
    last = round.open?.task ?? last;
    return last;
  });
  const title = $derived.by(() => {
    if (task?.kind === 'play') return say(STUDENT_WORDS).youAre(`P${task.seat?.id}`);
    return task?.kind === 'puzzle' ? say(round.title) : words.round(number);
  });
</script>

<Page
  {title}
  subtitle={round.allowed > 1
    ? words.attemptOf(round.attempts.length, round.allowed)
    : words.homework}
  screen={task?.id}
  wide={task?.kind === 'puzzle'}
  back={{ label: words.allRounds, close: onclose }}
>
  {#if round.open?.played !== undefined}
    <div class="progress" aria-hidden="true" style:--played={round.open.played}></div>
  {/if}
  {#if task}
    {#if task.kind === 'question' && task.question.kind === 'mistake' && round.traitor}
      <p>{words.hunt}</p>
    {/if}
    <Task {task} {send} briefing={round.text && say(round.text)} story={round.open?.story} />
    {#if task.kind === 'question'}<small class="muted">{words.final}</small>{/if}
  {/if}
</Page>

<style>
  /* It lies along the header's edge, and takes no height from the form. */
  .progress {
    flex: none;
    height: 0.25rem;
    margin: -0.5rem calc(-1 * var(--gutter));
    background: var(--right);
    transform: scaleX(var(--played));
    transform-origin: left;
    transition: transform 0.3s;
  }
</style>

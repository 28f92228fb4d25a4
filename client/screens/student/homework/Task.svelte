<!-- What an open attempt waits for: a reply, a move or a puzzle's solution. -->
<script lang="ts">
  import type { Algorithm } from '../../../../shared/model/algorithm';
  import type { HomeworkRound, HomeworkTask } from '../../../../shared/protocol';
  import Seat from '../../../components/play/Seat.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import { STUDENT_WORDS } from '../../../locales/student';
  import Page from '../Page.svelte';
  import type { Send } from './send';
  import { ask } from './send';

  interface Props {
    algorithm: Algorithm;
    round: HomeworkRound;
    number: number;
    task: HomeworkTask;
    send: Send;
    onclose(): void;
  }

  let { algorithm, round, number, task, send, onclose }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const { run } = $derived(task);
  const title = $derived.by(() => {
    if (task.type === 'play') return say(STUDENT_WORDS).youAre(`P${task.seat.id}`);
    return task.type === 'puzzle' ? say(round.title) : words.question(task.index + 1);
  });

  function askForHint(input: number): ReturnType<Send> {
    const help = task.type === 'play' ? task.seat.help : undefined;
    const taken = help?.find((given) => given.input === input)?.hint?.stage ?? 0;
    return send({ type: 'hint', run, input, stage: taken + 1 });
  }
</script>

<Page
  {title}
  subtitle={task.type === 'puzzle' ? words.homework : `${number}. ${say(round.title)}`}
  wide={task.type === 'puzzle'}
  back={{ label: words.allRounds, close: onclose }}
>
  {#if task.type === 'play'}
    <Seat
      {algorithm}
      fitted
      seat={task.seat}
      mode={task.mode}
      closedBook={task.closedBook}
      briefing={round.briefing && say(round.briefing)}
      draftKey={run}
      onmove={(input, answer) => send({ type: 'move', run, input, answer })}
      onhint={askForHint}
      loadHistory={async () => (await ask(send, { type: 'seat-history', run })).history ?? []}
    />
  {:else if task.type === 'question'}
    {const { index, question } = $derived(task)}
    {#if round.kind === 'traitor' && question.kind === 'mistake'}<p>{words.hunt}</p>{/if}
    <Loaded load={() => import('../../../components/question/Ask.svelte')}>
      {#snippet children({ default: Ask })}
        {#key index}
          <Ask
            {algorithm}
            {question}
            onreply={(reply) => send({ type: 'hand-in', run, question: index, reply })}
          />
        {/key}
      {/snippet}
    </Loaded>
    <small class="muted">{words.final}</small>
  {:else}
    {const { puzzle } = $derived(task)}
    <Loaded load={() => import('./Puzzle.svelte')}>
      {#snippet children({ default: Puzzle })}
        <Puzzle {algorithm} id={puzzle} {run} {send} />
      {/snippet}
    </Loaded>
  {/if}
</Page>

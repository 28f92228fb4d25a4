<!-- A story can be played again. Only its first ending is reported. -->
<script lang="ts">
  import type { HomeworkRound } from '../../../../shared/protocol';
  import { DONE } from '../../../../shared/protocol/tasks';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import type { Send } from '../commands';
  import Page from '../Page.svelte';

  interface Props {
    round: HomeworkRound;
    attempt: string;
    send: Send;
    onclose(): void;
  }

  let { round, attempt, send, onclose }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));

  /** On a phone the last button is below the rule card, and the student may leave by the arrow. */
  function report(): void {
    const task = round.open?.task?.id;
    if (task) void send({ type: 'reply', task, reply: DONE });
  }

  function finish(): void {
    report();
    onclose();
  }
</script>

<Page
  title={words.story}
  subtitle={say(round.title)}
  back={{ label: words.allRounds, close: onclose }}
>
  <Loaded load={() => import('../../../components/story/StoryPlayer.svelte')}>
    {#snippet children({ default: StoryPlayer })}
      {#if round.story}
        <StoryPlayer
          {...round.story}
          savedAs={attempt}
          autofocus
          finishLabel={words.goOn}
          onrecap={report}
          onfinish={finish}
        />
      {/if}
    {/snippet}
  </Loaded>
</Page>

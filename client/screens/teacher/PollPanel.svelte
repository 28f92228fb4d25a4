<!-- The poll that is before the hall, with the replies as they come in. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { HallPoll, TeacherView } from '../../../shared/protocol';
  import type { Question } from '../../../shared/teaching/questions/question';
  import { algorithmIn } from '../../../shared/teaching/questions/question';
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import Bars from '../../components/poll/Bars.svelte';
  import Evidence from '../../components/poll/Evidence.svelte';
  import PollButtons from '../../components/poll/PollButtons.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { POLL_WORDS } from '../../locales/poll';
  import type { RoomActions } from './room-actions';

  interface Props {
    view: TeacherView;
    poll: HallPoll;
    room: RoomActions;
    /** In a replay's dialog, which covers the Next button. */
    inDialog?: boolean;
  }

  let { view, poll, room, inDialog = false }: Props = $props();

  const words = $derived(say(POLL_WORDS));
  const question = $derived(poll.questions[poll.index] as Question);
  const name = $derived(algorithmIn(question));
  const algorithm = $derived(name === undefined ? undefined : algorithmNamed(name, poll.rules));
  let panel: HTMLElement;

  // The button that had the focus may have gone with the stage before.
  $effect(() => {
    if (inDialog && poll.stage) panel.querySelector('button')?.focus();
  });
</script>

<section
  bind:this={panel}
  class={['stack', { card: !inDialog }]}
  aria-label={words.titles[poll.kind]}
>
  <h2 dir="auto">{titleOf(question, language())}</h2>
  <div class="columns">
    {#if algorithm && inDialog}
      <div class="evidence"><Evidence {algorithm} {question} {poll} /></div>
    {/if}
    <div class="stack">
      <Bars {algorithm} {question} {poll} />
      <p class="muted">{words.answered(poll.answered[poll.index] ?? 0, view.students.length)}</p>
    </div>
  </div>
  <div class="row"><PollButtons {view} send={room.send} withNext={inDialog} /></div>
</section>

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  .evidence {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    height: 24rem;
  }

  .row:empty {
    display: none;
  }
</style>

<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { TryOutMove } from '../../../shared/model/story';
  import type { Acknowledgement } from '../../../shared/protocol';
  import { submit, takeHint } from '../../../shared/referee/table';
  import { seatAt } from '../../../shared/referee/table-views';
  import { tableFor } from '../../../shared/teaching/stories/try-out';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { STORY_WORDS } from '../../locales/story';
  import Seat from '../play/Seat.svelte';
  import { answerText } from '../play/wording';

  interface Props {
    algorithm: Algorithm;
    story: string;
    move: TryOutMove;
    number: number;
    of: number;
    ondone(): void;
  }

  let { algorithm, story, move, number, of, ondone }: Props = $props();

  const words = $derived(say(STORY_WORDS));
  const table = $derived(tableFor(algorithm, move));
  let seat = $derived(seatAt(table, move.you));
  let accepted = $state.raw<Answer>();

  async function answerWith(input: number, answer: Answer): Promise<Acknowledgement> {
    const { refusal } = submit(table, { input, answer }, move.you);
    if (refusal) seat = seatAt(table, move.you);
    else accepted = answer;
    return { ok: true, refusal };
  }

  function hint(input: number): void {
    takeHint(table, input);
    seat = seatAt(table, move.you);
  }
</script>

<div class="try-out">
  <TapGuard screen={accepted ? 'done' : 'form'}>
    {#if accepted}
      <div class="done" role="alert">
        <span aria-hidden="true">✓</span>
        <h2>{words.right}</h2>
        <p>{answerText(algorithm, accepted)}</p>
      </div>
      <button class="primary" onclick={ondone} {@attach (button) => button.focus()}>
        {words.next}
      </button>
    {:else}
      <!-- The button that led to a later move has gone, and the focus with it. -->
      <p
        class="task"
        tabindex="-1"
        {@attach (task) => {
          if (number > 1) task.focus();
        }}
      >
        <b>{words.youAre(move.you)}</b>
        {words.realMove(number, of)}
        {#if number === 1}<br />{words.howToMove}{/if}
      </p>
      <Seat
        {algorithm}
        {seat}
        {story}
        mode="guided"
        fitted
        draftKey="try-out.{algorithm.name}.{number}"
        onmove={answerWith}
        onhint={hint}
      />
    {/if}
  </TapGuard>
</div>

<style>
  .try-out {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
    width: min(100%, 28rem);
    margin-inline: auto;
  }

  .task {
    padding: 0.3rem 0.75rem;
    border-radius: var(--radius);
    outline: none;
    background: var(--attention-soft);
    font-size: 0.875rem;
    text-align: center;
  }

  .done {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    margin-block: auto;
    text-align: center;
  }

  .done span {
    width: 2em;
    border-radius: 50%;
    background: var(--right-soft);
    color: var(--right);
    font-size: 2.5rem;
    line-height: 2;
  }
</style>

<!-- The input to answer and what the process remembers, or what it has sent and now waits for. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { WaitingInput } from '../../../shared/referee/knowledge';
  import type { SeatKnowledge } from '../../../shared/referee/table-views';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import Exhibits from './Exhibits.svelte';
  import InputLine from './InputLine.svelte';
  import MemoryLine from './MemoryLine.svelte';
  import { messagesText, phraseText } from './wording';

  interface Props {
    algorithm: Algorithm;
    seat: SeatKnowledge;
    input: WaitingInput | undefined;
    /** The move that was just made sent nothing, so what the seat has sent is older. */
    keptQuiet?: boolean;
  }

  let { algorithm, seat, input, keptQuiet }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const standing = $derived.by(() => {
    const { sent, leader, id } = seat;
    if (sent?.length) {
      return (keptQuiet ? words.sentEarlier : words.youSent)(messagesText(algorithm, sent));
    }
    if (leader === null) return words.nothingToDo;
    return leader === id ? words.leading : words.following(`P${leader}`);
  });
  let section: HTMLElement;

  export function focus(): void {
    section.focus({ preventScroll: true });
  }
</script>

<section bind:this={section} aria-label={words.input} tabindex="-1">
  {#if input}
    {#key input.serial}<h2 class="fresh"><InputLine {algorithm} {input} /></h2>{/key}
    <MemoryLine {algorithm} memory={seat.memory} />
    {#if input.exhibits}<Exhibits {algorithm} exhibits={input.exhibits} />{/if}
  {:else}
    <h2>
      {standing}
    </h2>
    <p class="muted">
      {seat.memory ? phraseText(algorithm, seat.memory.waitingFor) : words.waiting}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.2rem;
    justify-items: center;
    padding-top: 0.2rem;
    border-radius: var(--radius);
    text-align: center;
  }

  h2 {
    font-size: 1.1875rem;
    line-height: 1.3;
    text-wrap: balance;
  }

  p {
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .fresh {
    animation: arrive 0.45s cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
</style>

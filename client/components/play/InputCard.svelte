<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Knowledge, WaitingInput } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { colourOf } from '../kinds';
  import { kindNamed } from '../../../shared/model/kinds';
  import Exhibits from './Exhibits.svelte';
  import InputLine from './InputLine.svelte';
  import { phraseText } from './wording';

  interface Props {
    algorithm: Algorithm;
    seat: Knowledge;
    input: WaitingInput | undefined;
    oninbox(): void;
    onchoose(serial: number): void;
  }

  let { algorithm, seat, input, oninbox, onchoose }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const others = $derived(seat.inputs.length - 1);
  const urgent = $derived(input?.offered ? undefined : seat.inputs.find(({ offered }) => offered));
  const colour = $derived(
    input?.type === 'message' ? colourOf(kindNamed(algorithm, input.message.kind)) : 'var(--ink)',
  );

  let card: HTMLElement;

  export function focus(): void {
    card.focus();
  }
</script>

<section bind:this={card} aria-label={words.input} tabindex="-1">
  {#key input?.serial}
    {#if input}
      <div class="box fresh" style:border-color={colour}>
        <h2><InputLine {algorithm} {input} /></h2>
        {#if input.exhibits}<Exhibits {algorithm} exhibits={input.exhibits} />{/if}
        <p class={['muted', { 'visually-hidden': input.exhibits && others === 0 }]}>
          {urgent ? words.answerFirst : words.question}
          {#if urgent}
            <button onclick={() => onchoose(urgent.serial)}>{words.goToIt}</button>
          {:else if others > 0}
            <button onclick={oninbox}>
              {#key others}<span class="fresh">{words.moreInInbox(others)}</span>{/key}
            </button>
          {/if}
        </p>
      </div>
    {:else}
      <div class="box idle">
        <h2>{words.nothingToDo}</h2>
        <p class="muted">
          {seat.memory ? phraseText(algorithm, seat.memory.waitingFor) : words.waitingForInput}
        </p>
      </div>
    {/if}
  {/key}
</section>

<style>
  section {
    border-radius: var(--radius);
    scroll-margin-top: 6rem;
  }

  .box {
    padding: 0.45rem 0.75rem 0.2rem;
    border: 2px solid;
    border-radius: var(--radius);
    background: var(--surface);
  }

  .idle {
    border: 2px dashed var(--outline);
    background: none;
  }

  h2 {
    min-height: 1.6rem;
    font-size: 1.125rem;
    font-weight: 400;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2rem;
    font-size: 0.875rem;
  }

  button {
    min-height: 1.75rem;
    padding: 0 0.6rem;
    border: none;
    background: var(--attention-soft);
    font-size: 0.8125rem;
  }

  .fresh {
    animation: arrive 0.9s ease-out;
  }

  @keyframes arrive {
    from {
      background: var(--attention);
      box-shadow: 0 0 0 0.4rem var(--attention);
    }
  }
</style>

<!-- Short questions for a student who has no input. Whatever follows it in its parent gives way. -->
<script lang="ts" module>
  import type { Key, NextQuestion, Reply } from '../../../shared/teaching/questions/question';

  interface Progress {
    about: string;
    turn: number;
    question?: NextQuestion;
  }

  /** Outlives the component, so that a question that an input cut short comes back. */
  let progress: Progress | undefined;
</script>

<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Acknowledgement } from '../../../shared/protocol';
  import { QUIZ_DELAY_MS } from '../../../shared/protocol/polls';
  import { isRight } from '../../../shared/teaching/questions/marking';
  import Ask from '../../components/question/Ask.svelte';
  import Reveal from '../../components/question/Reveal.svelte';
  import { say } from '../../lib/language.svelte';
  import { QUIZ_WORDS } from '../../locales/student/quiz';
  import type { Send } from './commands';
  import { handOver } from './hand-over';

  interface Props {
    algorithm: Algorithm;
    /** Names the run and the seat, from which the server draws the questions. */
    about: string;
    send: Send;
  }

  let { algorithm, about, send }: Props = $props();

  const READING_MS = { short: 2_500, long: 8_000 };
  const RETRY_MS = 3_000;

  const own: Progress = untrack(
    () => (progress = progress?.about === about ? progress : { about, turn: 0 }),
  );

  const words = $derived(say(QUIZ_WORDS));
  let question = $state.raw<NextQuestion>();
  let answered = $state.raw<{ reply: Reply; key?: Key }>();
  let section = $state<HTMLElement>();
  let timer: ReturnType<typeof setTimeout>;
  let gone = false;

  /** What had the focus is about to go, and a keyboard must not lose its place. */
  async function keepFocus(): Promise<void> {
    if (!section?.contains(document.activeElement)) return;
    await tick();
    section?.focus({ preventScroll: true });
  }

  async function showNext(): Promise<void> {
    clearTimeout(timer);
    if (!own.question) {
      const result = await send({ type: 'quiz', turn: own.turn });
      if (gone) return;
      if (result.ok) own.question = result.quiz?.next;
      else timer = setTimeout(showNext, RETRY_MS);
    }
    void keepFocus();
    [question, answered] = [own.question, undefined];
  }

  async function answer(reply: Reply): Promise<Acknowledgement> {
    const { turn } = own;
    const result = await send({ type: 'quiz', turn, reply });
    if (!result.ok || gone || !question || own.turn !== turn) return result;
    const { key, next } = result.quiz ?? {};
    [own.turn, own.question] = [turn + 1, next];
    void keepFocus();
    answered = { reply, key };
    const wrong = key && !isRight({ question, key }, reply);
    timer = setTimeout(showNext, wrong ? READING_MS.long : READING_MS.short);
    return result;
  }

  onMount(() => {
    timer = setTimeout(showNext, QUIZ_DELAY_MS);
    return () => {
      gone = true;
      if (question) handOver();
      clearTimeout(timer);
    };
  });
</script>

{#if question}
  <section bind:this={section} class="quiz" aria-label={words.title} tabindex="-1">
    <p class="label"><b>{words.title}</b> · {words.aside}</p>
    {#if answered}
      {const { key, reply } = $derived(answered)}
      {#if key}
        <Reveal {algorithm} keyed={{ question, key }} {reply} />
      {:else}
        <p role="status">{words.closedBook}</p>
      {/if}
      <button onclick={({ detail }) => detail <= 1 && showNext()}>{words.another}</button>
    {:else}
      {#key question}<Ask {algorithm} {question} onreply={answer} />{/key}
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.4rem 0.5rem;
    border-radius: var(--radius);
    outline: none;
    background: var(--sunken);
    font-size: 0.875rem;
  }

  section ~ :global(*) {
    display: none;
  }

  section :global(button) {
    min-height: 2.5rem;
    padding-block: 0.2rem;
    font-size: 1em;
  }

  .label {
    font-size: 0.8125rem;
  }
</style>

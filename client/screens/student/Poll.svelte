<!-- A question put to the whole hall. It lies over whatever the phone showed. -->
<script lang="ts">
  import type { Acknowledgement, StudentPoll, StudentView } from '../../../shared/protocol';
  import type { Reply } from '../../../shared/teaching/questions/question';
  import { algorithmIn } from '../../../shared/teaching/questions/question';
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import Ask from '../../components/question/Ask.svelte';
  import { replyText } from '../../components/question/reply-text';
  import Reveal from '../../components/question/Reveal.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../lib/algorithms';
  import { language, say } from '../../lib/language.svelte';
  import { POLL_WORDS } from '../../locales/poll';
  import { ASKING_WORDS } from '../../locales/question';
  import type { Send } from './commands';
  import { handOver } from './hand-over';
  import NextRound from './NextRound.svelte';
  import Page from './Page.svelte';

  let { view, poll, send }: { view: StudentView; poll: StudentPoll; send: Send } = $props();

  const words = $derived(say(POLL_WORDS));
  const { id, kind, stage, questions, key, given } = $derived(poll);
  /** A question that the student has gone back to. */
  let reopened = $state<number>();
  const unanswered = $derived(given.findIndex(({ reply }) => reply === undefined));
  const index = $derived(key ? poll.index : (reopened ?? unanswered));
  const question = $derived(questions[index]);
  const name = $derived(questions[0] && algorithmIn(questions[0]));
  const place = $derived(
    question && questions.length > 1 ? ` · ${index + 1}/${questions.length}` : '',
  );

  async function answer(reply: Reply): Promise<Acknowledgement> {
    const result = await send({ type: 'reply', poll: id, index, reply });
    if (result.ok) reopened = undefined;
    return result;
  }

  $effect(() => {
    if (stage !== 'voting') reopened = undefined;
  });

  $effect(() => {
    void index;
    scrollTo(0, 0);
  });

  $effect(() => handOver);
</script>

<Page
  title={words.titles[kind] + place}
  subtitle="{words.noMarks} · {view.name}"
  screen="{stage}{index}"
  wide={key !== undefined}
>
  <Loaded load={async () => (name === undefined ? undefined : loadAlgorithm(name, poll.rules))}>
    {#snippet children(algorithm)}
      {#key index}
        {#if question && key}
          <Reveal {algorithm} keyed={{ question, key }} reply={given[index]?.reply} />
        {:else if question}
          {#if poll.isRevote}<p class="warning">{words.discuss}</p>{/if}
          <Ask {algorithm} {question} given={given[index]?.reply} onreply={answer} />
          {#if kind === 'prediction'}<p class="muted">{words.example}</p>{/if}
        {:else}
          {#each questions as asked, at (at)}
            {const reply = $derived(given[at]?.reply ?? null)}
            <section class="card stack">
              <h2 dir="auto">{titleOf(asked, language())}</h2>
              <p role="status">
                {say(ASKING_WORDS).youSaid} <b dir="auto">{replyText(algorithm, asked, reply)}</b>
              </p>
              {#if stage === 'voting'}
                <button onclick={({ detail }) => detail <= 1 && (reopened = at)}>
                  {say(ASKING_WORDS).change}
                </button>
              {/if}
            </section>
          {/each}
          {#if kind === 'prediction'}<p class="muted">{words.allIn}</p>{/if}
          {#if stage === 'grouped'}<p class="muted">{words.lookUp}</p>{/if}
        {/if}
      {/key}
    {/snippet}
  </Loaded>
  {#if kind === 'prediction' && !key}<NextRound {view} {send} />{/if}
</Page>

<style>
  section {
    --gap: 0.4rem;
    overflow-wrap: anywhere;
  }
</style>

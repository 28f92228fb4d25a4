<!-- Asks any question. Put it in a `{#key}` block, so that the next question begins blank. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Acknowledgement, Tablemates } from '../../../shared/protocol';
  import type { Question, Reply } from '../../../shared/teaching/questions/question';
  import { noteOn, titleOf } from '../../../shared/teaching/questions/question-text';
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import NextForm from './NextForm.svelte';
  import OwnSetUp from './OwnSetUp.svelte';
  import { replyText } from './reply-text';
  import ReplyField from './ReplyField.svelte';
  import Said from './Said.svelte';
  import SetUp from './SetUp.svelte';
  import Situation from './Situation.svelte';

  interface Props {
    /** The one that `algorithmIn(question)` names. */
    algorithm?: Algorithm;
    question: Question;
    /** The reply that has been accepted. It can be changed for as long as this is shown. */
    given?: Reply;
    /** What the rest of the table has replied. */
    others?: Reply[];
    /** The table whose own run is asked about. */
    members?: Tablemates['members'];
    onreply(reply: Reply): Promise<Acknowledgement> | void;
  }

  let { algorithm, question, given, others, members, onreply }: Props = $props();

  const id = $props.id();
  const action = new Action();
  const words = $derived(say(ASKING_WORDS));
  const note = $derived(noteOn(question, algorithm, language()));
  const seated = $derived(members?.some(({ process }) => process !== undefined));
  /** The reply that the student has asked to change. Another that arrives closes the form again. */
  let reopened = $state<string>();
  const settled = $derived(given !== undefined && reopened !== JSON.stringify(given));
  let draft = $state.raw(untrack(() => given));
  const unsent = $derived(draft !== undefined && JSON.stringify(draft) !== JSON.stringify(given));
  const firstLabel = $derived(
    question.kind === 'mistake' && draft !== null ? words.thisStep : words.submit,
  );

  $effect(() => {
    if (settled) reopened = undefined;
  });

  function send(reply: Reply | undefined): void {
    if (reply === undefined) return;
    void action.run(async () => onreply(reply), JSON.stringify(reply));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (unsent) send(draft);
    else reopened = settled ? JSON.stringify(given) : undefined;
  }
</script>

<section class="stack" aria-labelledby={id}>
  <header>
    <h2 {id} class="written">{titleOf(question, language())}</h2>
    {#if note && !(seated && question.kind === 'winner')}<p class="muted">{note}</p>{/if}
  </header>
  {#if question.kind !== 'next'}
    {#if algorithm && 'scenario' in question}
      {#if members && seated}
        <OwnSetUp {algorithm} scenario={question.scenario} {members} {note} />
      {:else}
        <SetUp {algorithm} scenario={question.scenario} />
      {/if}
    {/if}
    <form class="stack" onsubmit={submit}>
      {#if !settled}
        <ReplyField {algorithm} {question} bind:reply={draft} />
      {/if}
      {#if settled}<Said {algorithm} {question} reply={given} {others} />{/if}
      <!-- One button, so that the keyboard keeps its place. -->
      <button
        class={{ primary: unsent, quiet: settled }}
        aria-disabled={draft === undefined}
        aria-busy={action.busy}
      >
        {settled ? words.change : firstLabel}
      </button>
    </form>
  {:else if algorithm}
    <Situation {algorithm} knowledge={question.knowledge} />
    <!-- A question may appear under a thumb that was on its way to something else. -->
    <TapGuard screen={id}>
      {#each question.options ?? [] as option, index (index)}
        <button
          class="option"
          aria-pressed={JSON.stringify(given) === JSON.stringify(option)}
          onclick={() => send(option)}
        >
          {replyText(algorithm, question, option)}
        </button>
      {:else}
        <NextForm {algorithm} seat={question.knowledge} sending={action.busy} onsend={send} />
      {/each}
    </TapGuard>
    <Said {algorithm} {question} reply={given} {others} />
  {/if}
  <Problem failure={action.failure} />
</section>

<style>
  .stack {
    --gap: 0.45rem;
  }

  h2 {
    font-size: 1.2em;
  }

  .muted {
    font-size: 0.875em;
  }

  /* A long question scrolls, and a reply that is ready is still one tap from being sent. */
  .primary {
    position: sticky;
    bottom: 0.5rem;
  }

  form [aria-disabled='true'] {
    border-color: var(--line);
    color: var(--muted);
  }

  .option {
    justify-content: start;
    font-weight: 600;
    text-align: left;
  }
</style>

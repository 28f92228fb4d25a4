<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { ElectionRound } from '../../../shared/teaching/course/course';
  import { detailsOf } from '../../../shared/teaching/course/details';
  import type { KeyedQuestion } from '../../../shared/teaching/questions';
  import { askAbout } from '../../../shared/teaching/questions';
  import { whyLeftOut } from '../../../shared/teaching/questions/left-out';
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import { drawSetUp } from '../../../shared/teaching/variation';
  import Dialog from '../../controls/Dialog.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import { replyText } from '../question/reply-text';
  import Reveal from '../question/Reveal.svelte';
  import SetUp from '../question/SetUp.svelte';
  import { nameOfQuestion } from './question-names';

  let { round }: { round: ElectionRound } = $props();

  const words = $derived(say(COURSE_WORDS));
  const details = $derived(detailsOf(round));
  const algorithm = $derived(algorithmNamed(details.algorithm));
  let index = $state(0);
  let explained = $state.raw<KeyedQuestion>();

  // As text, so that typing a briefing does not work the answers out again.
  const subject = $derived(
    JSON.stringify({ ...round, title: '', briefing: '', discuss: '', modelAnswer: '' }),
  );
  const { scenario, questions } = $derived.by(() => {
    const played = JSON.parse(subject) as ElectionRound;
    const drawn = drawSetUp(played, { seed: 0, index }).scenario;
    const kinds = played.questions ?? [];
    const asked = askAbout(drawn, kinds, { seed: index });
    return {
      scenario: drawn,
      questions: kinds.map((kind) => ({
        kind,
        keyed: asked.find(({ question }) => question.kind === kind),
      })),
    };
  });
</script>

{#if 'scenario' in round && round.briefing}<p dir="auto">{round.briefing}</p>{/if}
<SetUp {algorithm} {scenario} />
{#if details.vary}
  <div class="row">
    <button class="small" onclick={() => index++}>{words.anotherDraw}</button>
    <small class="muted" role="status">{words.draw(index + 1)}</small>
  </div>
{/if}
{#if details.traitor}<p class="muted">{words.traitorHelp}</p>{/if}

{#each questions as { kind, keyed } (kind)}
  {#if keyed}
    {const { question, key } = $derived(keyed)}
    <p>
      {titleOf(question, language())}
      <b>{key.right.map((reply) => replyText(algorithm, question, reply)).join(' / ')}</b>
      <button class="small quiet" onclick={() => (explained = keyed)}>{words.seeWhy}</button>
    </p>
  {:else}
    <p class="warning">
      {nameOfQuestion(kind)}
      <small>{words.leftOut[whyLeftOut(kind, scenario)]}</small>
    </p>
  {/if}
{/each}

{#if explained}
  <Dialog light title={words.preview} width="40rem" onclose={() => (explained = undefined)}>
    <Reveal {algorithm} keyed={explained} />
  </Dialog>
{/if}

<style>
  .warning small {
    display: block;
    font-weight: 400;
  }
</style>

<!-- A question with its answer, or with the reason that it is not asked. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { Scenario } from '../../../shared/model/scenario';
  import type { Wanted } from '../../../shared/teaching/questions';
  import { LEFT_OUT_WORDS } from '../../../shared/teaching/questions/left-out';
  import { nameOfKind, titleOf } from '../../../shared/teaching/questions/question-text';
  import { describeSetUp } from '../../../shared/teaching/questions/set-up-text';
  import { SET_UP_WORDS } from '../../../shared/teaching/questions/set-up-words';
  import Dialog from '../../controls/Dialog.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import { replyText } from '../../components/question/reply-text';
  import Reveal from '../../components/question/Reveal.svelte';

  /** `shown` is the set-up that stands above the question. */
  let { wanted, shown }: { wanted: Wanted; shown: Scenario } = $props();

  let explained = $state(false);
  const words = $derived(say(COURSE_WORDS));
  const algorithm = $derived(algorithmNamed(shown.algorithm));

  /** What holds for a question's own scenario, and not for the one shown. */
  function differences(scenario: Scenario): string {
    const clockOf = (told: Scenario): string[] => describeSetUp(algorithm, told, language()).clock;
    const usual = clockOf(shown);
    return clockOf(scenario)
      .filter((sentence) => !usual.includes(sentence))
      .join(' ');
  }
</script>

{#if 'keyed' in wanted}
  {const { question, key } = $derived(wanted.keyed)}
  {const own = $derived('scenario' in question && differences(question.scenario))}
  <p>
    {titleOf(question, language())}
    <b>{key.right.map((reply) => replyText(algorithm, question, reply)).join(' / ')}</b>
    <button class="small quiet" onclick={() => (explained = true)}>{words.seeWhy}</button>
    {#if own}<small class="muted">{say(SET_UP_WORDS).onlyHere} {own}</small>{/if}
  </p>
  {#if explained}
    <Dialog light title={words.preview} width="40rem" onclose={() => (explained = false)}>
      <Reveal {algorithm} keyed={wanted.keyed} />
    </Dialog>
  {/if}
{:else}
  <p class="warning">
    {nameOfKind(wanted.kind, language())}
    <small>{say(LEFT_OUT_WORDS)[wanted.leftOut]}</small>
  </p>
{/if}

<style>
  small {
    display: block;
    font-weight: 400;
  }
</style>

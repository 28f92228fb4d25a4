<!-- A question's answer, beside the student's, and the run that shows why. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { isMarked, isRight } from '../../../shared/teaching/questions/marking';
  import type { KeyedQuestion, Reply } from '../../../shared/teaching/questions/question';
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import Loaded from '../../controls/Loaded.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import { replyText } from './reply-text';
  import Situation from './Situation.svelte';

  interface Props {
    /** The one that `algorithmIn(keyed.question)` names. */
    algorithm?: Algorithm;
    keyed: KeyedQuestion;
    reply?: Reply;
  }

  let { algorithm, keyed, reply }: Props = $props();

  const words = $derived(say(ASKING_WORDS));
  const { question, key } = $derived(keyed);
  const right = $derived(
    reply !== undefined && isMarked(keyed) ? isRight(keyed, reply) : undefined,
  );
  const rule = $derived(key.rule === undefined ? undefined : algorithm?.rules[key.rule]);
  const text = (one: Reply): string => replyText(algorithm, question, one);
</script>

<section class="stack">
  <h2 class="written">{titleOf(question, language())}</h2>
  {#if algorithm && question.kind === 'next'}
    <Situation {algorithm} knowledge={question.knowledge} />
  {/if}
  <div class={['card stack', { right, wrong: right === false }]} role="status">
    {#if right !== undefined}<h3>{right ? `✓ ${words.right}` : `✕ ${words.wrong}`}</h3>{/if}
    {#if reply !== undefined && !right}<p>
        {words.youSaid} <bdi class="written">{text(reply)}</bdi>
      </p>{/if}
    {#if isMarked(keyed)}<p>
        {words.theAnswer} <b class="written" dir="auto">{key.right.map(text).join(' / ')}</b>
      </p>{/if}
    {#if rule}<p class="muted"><b>{say(rule.when)}.</b> {say(rule.then)}</p>{/if}
  </div>
  {#if algorithm && key.runs.length > 0}
    <Loaded load={() => import('./FeedbackRun.svelte')}>
      {#snippet children({ default: FeedbackRun })}<FeedbackRun {algorithm} {keyed} />{/snippet}
    </Loaded>
  {/if}
</section>

<style>
  .stack {
    --gap: 0.45em;
  }

  h2 {
    font-size: 1.2em;
  }

  section {
    overflow-wrap: anywhere;
  }

  .card {
    --gap: 0.2em;
    padding: 0.6em 0.75em;
    border-width: 2px;
  }

  .card:empty {
    display: none;
  }

  .right {
    border-color: var(--right);
  }

  .wrong {
    border-color: var(--wrong);
  }

  .right h3 {
    color: var(--right);
  }

  .wrong h3 {
    color: var(--wrong);
  }

  .muted {
    font-size: 0.875em;
  }
</style>

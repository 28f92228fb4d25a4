<!-- What was off in a refused answer, and as much of the rule as hints and tries have earned. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { Hint, Refusal } from '../../../shared/referee/hints';
  import { kindLabelIn } from '../../../shared/referee/wording';
  import { language, say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { answerText } from './wording';

  interface Props {
    algorithm: Algorithm;
    hint?: Hint;
    refusal?: Refusal;
    onuse(answer: Answer): void;
  }

  let { algorithm, hint, refusal, onuse }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const rule = $derived(algorithm.rules[refusal?.rule ?? hint?.rule ?? '']);
  const answer = $derived(refusal?.answer ?? hint?.answer);
  const tellsRule = $derived(refusal?.rule !== undefined || hint?.stage === 2);
  /** "Hold an election" is no help to someone who has forgotten what that is. */
  const definition = $derived(
    algorithm.definitions.find(({ name }) =>
      rule?.then.en.toLowerCase().includes(name.en.toLowerCase()),
    ),
  );
  const kind = $derived(kindLabelIn(language(), algorithm, refusal?.kind ?? ''));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class={['help', { refused: refusal }]} tabindex="0">
  <p>
    {#if refusal}<b class="problem">{words.notYet}</b>{/if}
    {#if answer}
      {answerText(algorithm, answer)}.
      <button class="small" onclick={() => onuse(answer)}>{words.fillIn}</button>
    {:else}
      {#if refusal?.slip}{words.slips[refusal.slip](kind)}{/if}
      {#if refusal && rule}<br />{/if}
      {#if rule && tellsRule}
        <b>{words.rule}</b>
        {say(rule.then)}
      {:else if rule}
        <b>{words.situation}</b>
        {say(rule.when)}.
      {/if}
    {/if}
  </p>
  {#if definition && tellsRule && !answer}
    <p class="defined"><b>{say(definition.name)}:</b> {say(definition.meaning)}</p>
  {/if}
</div>

<style>
  .help {
    padding: 0.4rem 0.7rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--attention-soft);
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .refused {
    animation: shake 0.3s;
  }

  .defined {
    margin-top: 0.25rem;
  }

  button {
    min-height: 1.75rem;
    padding-block: 0;
  }

  @keyframes shake {
    25% {
      translate: -0.3rem;
    }
    75% {
      translate: 0.3rem;
    }
  }
</style>

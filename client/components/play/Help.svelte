<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { Hint, Refusal } from '../../../shared/referee/hints';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { buttonText } from './wording';

  interface Props {
    algorithm: Algorithm;
    /** The leader that the process names now. */
    named: ProcessId | null;
    hint?: Hint;
    refusal?: Refusal;
  }

  let { algorithm, named, hint, refusal }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const rule = $derived(algorithm.rules[refusal?.rule ?? hint?.rule ?? '']);
  const answer = $derived(refusal?.answer ?? hint?.answer);
  const sorts = $derived(refusal?.sorts.filter((sort, at, all) => all.indexOf(sort) === at) ?? []);
</script>

{#key refusal?.tries}
  <div class={['help', { refused: refusal }]}>
    {#if refusal}
      <p>
        <strong class="problem"><span aria-hidden="true">✕</span> {words.notSent}.</strong>
        {sorts.map((sort) => words.off[sort]).join(' ')}
      </p>
    {/if}
    {#if rule}
      <p>
        <strong>{words.rule}</strong>
        {say(rule.when)}.
        {#if answer || (hint?.stage ?? 0) >= 2}{say(rule.then)}{/if}
      </p>
    {/if}
    {#if answer}
      <p><strong>{words.answer}</strong> {buttonText(algorithm, answer, named)}.</p>
    {/if}
  </div>
{/key}

<style>
  .help {
    display: grid;
    gap: 0.2rem;
    padding: 0.45rem 0.75rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--attention-soft);
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .refused {
    border-color: var(--wrong);
    background: var(--surface);
    animation: shake 0.3s;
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

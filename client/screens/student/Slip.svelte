<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { OwnSlip } from '../../../shared/protocol';
  import { answerText, inputText } from '../../components/play/wording';
  import { say } from '../../lib/language.svelte';
  import { runLink } from '../../lib/runs';
  import { RESULT_WORDS } from '../../locales/student/result';

  let { algorithm, slip, code }: { algorithm: Algorithm; slip: OwnSlip; code: string } = $props();

  const words = $derived(say(RESULT_WORDS));
  const rule = $derived(algorithm.rules[slip.rule]);
  /** Whole addresses, since the page may be read from a disk. */
  const practice = $derived(
    new URL(`explore/practise?algorithm=${algorithm.name}`, document.baseURI),
  );
</script>

<article>
  <small class="muted">
    {words.lookAgain} · {say(algorithm.label)}{slip.count > 1
      ? ` · ${words.times(slip.count)}`
      : ''}
  </small>
  {#if rule}
    <h3>{say(rule.when)}</h3>
    <p>{say(rule.then)}</p>
  {/if}
  <div class="move">
    <p>{words.youWere(`P${slip.process}`)} {inputText(algorithm, slip.input)}.</p>
    {#if slip.mark === 'wrong'}
      <p><b class="problem">{words.youDid}</b> {answerText(algorithm, slip.answer)}.</p>
    {:else}
      <p>{words.hinted}</p>
    {/if}
    <p><b class="right">{words.wanted}</b> {answerText(algorithm, slip.expected)}.</p>
  </div>
  <p class="links">
    <a href="{runLink(code, slip.run)}?step={slip.step + 1}" target="_blank">{words.seeMove}</a>
    ·
    <a href={practice.href} target="_blank">{words.practise}</a>
  </p>
</article>

<style>
  article {
    padding-left: 0.7rem;
    border-left: 4px solid var(--ask);
    font-size: 0.9375rem;
  }

  h3 {
    font-size: 1rem;
  }

  .move {
    margin-top: 0.4rem;
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
  }

  .right {
    color: var(--right);
  }

  a {
    display: inline-block;
    padding-block: 0.4rem;
    font-weight: 600;
  }
</style>

<script lang="ts">
  import type { CheckResult } from '../../../../shared/sim/check';
  import type { Outcome } from '../../../../shared/sim/result';
  import { locale, say } from '../../../lib/language.svelte';
  import { CHECK_WORDS } from '../../../locales/check';
  import { outcomeName } from '../../../lib/outcomes';

  let { result, onreplay }: { result: CheckResult; onreplay: (outcome: Outcome) => void } =
    $props();

  const text = $derived(say(CHECK_WORDS));
  const states = $derived(result.states.toLocaleString(locale()));
  const headline = $derived.by(() => {
    if (!result.complete) return text.outOfBudget;
    if (!result.outcomes.includes('elected')) return text.allBad;
    return result.outcomes.length > 1 ? text.someBad : text.allGood;
  });
</script>

<div class="stack">
  <div>
    <p class="headline">{headline}</p>
    <p>{result.complete ? text.complete(states) : text.partial(states)}</p>
  </div>
  {#if result.outcomes.length > 0}
    <ul class="stack" aria-label={text.outcomes}>
      {#each result.outcomes as outcome (outcome)}
        {const bad = $derived(outcome !== 'elected')}
        {const steps = $derived(result.shortest[outcome])}
        <li class={['row', { bad }]}>
          <p>
            <strong>
              <span aria-hidden="true">{bad ? '✕' : '✓'}</span>
              {outcomeName(outcome)}
            </strong>
            {text.meanings[outcome]}
          </p>
          {#if bad && steps}
            <button class="primary small" onclick={() => onreplay(outcome)}>
              {text.replay(steps.length)}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .headline {
    font-size: 1.125rem;
    font-weight: 700;
  }

  ul {
    --gap: 0.5rem;
    margin: 0;
    padding: 0;
  }

  li {
    justify-content: space-between;
    padding: 0.625rem 0.875rem;
    border-radius: var(--radius);
    background: var(--right-soft);
  }

  .bad {
    background: var(--wrong-soft);
  }

  strong {
    display: block;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Puzzle } from '../../../shared/teaching/puzzles/puzzle';
  import TapGuard from '../../controls/TapGuard.svelte';
  import { say } from '../../lib/language.svelte';
  import { PUZZLE_WORDS } from '../../locales/puzzle';

  let { puzzle, cost, children }: { puzzle: Puzzle; cost: number; children: Snippet } = $props();

  const words = $derived(say(PUZZLE_WORDS));
  const { par } = $derived(puzzle);
  const atPar = $derived(cost <= (par ?? 0));
  const title = $derived(par === null ? words.youAreRight : atPar ? words.atPar : words.solved);
</script>

<section class="card stack">
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
    <span class={{ atPar }} aria-hidden="true">{atPar ? '★' : '✓'}</span>
    {title}
  </h2>
  <p>{say(puzzle.closing)}</p>
  {#if par !== null && !atPar}<p><b>{words.overPar(cost, par)}</b></p>{/if}
  <!-- Its buttons come up where Step was being tapped. -->
  <TapGuard screen="solved">{@render children()}</TapGuard>
</section>

<style>
  section {
    --gap: 0.5rem;
    padding: 0.75rem;
    border: 2px solid var(--right);
    animation: rise 0.35s ease-out;
  }

  h2 {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    outline: none;
    font-size: 1.25rem;
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: var(--right-soft);
    animation: pop 0.7s 0.2s backwards cubic-bezier(0.3, 1.8, 0.5, 1);
  }

  .atPar {
    background: var(--attention);
  }

  p {
    font-size: 0.9375rem;
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1rem);
    }
  }

  @keyframes pop {
    from {
      transform: scale(0) rotate(-140deg);
    }
  }
</style>

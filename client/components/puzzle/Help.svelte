<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Puzzle } from '../../../shared/teaching/puzzles/puzzle';
  import { say } from '../../lib/language.svelte';
  import { PUZZLE_WORDS } from '../../locales/puzzle';
  import RuleCard from '../play/RuleCard.svelte';

  let { algorithm, puzzle }: { algorithm: Algorithm; puzzle: Puzzle } = $props();

  const words = $derived(say(PUZZLE_WORDS));
</script>

<p>{say(puzzle.setting)}</p>
<p class="muted">{words.howToPlay}</p>
<details class="card">
  <summary>{words.hint}</summary>
  <p>{say(puzzle.hint)}</p>
</details>
<details class="card">
  <summary>{words.rules}</summary>
  <RuleCard {algorithm} />
</details>

<style>
  details {
    padding: 0.75rem;
  }

  summary {
    font-weight: 700;
    cursor: pointer;
  }

  [open] summary {
    margin-bottom: 0.5rem;
  }
</style>

<!-- Predictions that name a rank and not a process, which only an older room's log holds. -->
<script lang="ts">
  import type { RankGuess } from '../../../shared/protocol';
  import { WINNER_GUESSES } from '../../../shared/protocol/commands';
  import { say } from '../../lib/language.svelte';
  import { SUMMARY_WORDS } from '../../locales/hall-summary';
  import { GUESSES_WORDS } from '../../locales/student/guesses';
  import { describeSpread } from './histogram';

  let { guesses }: { guesses: RankGuess[] } = $props();

  const { whoWins, winners } = $derived(say(GUESSES_WORDS));
  const tally = $derived(
    WINNER_GUESSES.map(
      (rank) => `${winners[rank]}: ${guesses.filter(({ winner }) => winner === rank).length}.`,
    ),
  );
  const counts = $derived(guesses.map(({ messages }) => messages));
</script>

<p><b>{whoWins}</b> {tally.join(' ')} {describeSpread(counts, say(SUMMARY_WORDS))}</p>

<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { RoundListing, RoundRecord } from '../../../../shared/protocol';
  import { sumMarks } from '../../../../shared/referee/marks';
  import { lessonNamed } from '../../../../shared/teaching/lessons';
  import { puzzleNamed } from '../../../../shared/teaching/puzzles';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import Switch from '../../../controls/Switch.svelte';
  import Scores from './Scores.svelte';

  interface Props {
    rounds: RoundListing[];
    records: RoundRecord[];
    /** Lets the teacher leave a round out of the marks. */
    oncount?: (round: number, counted: boolean) => Promise<boolean>;
  }

  let { rounds, records, oncount }: Props = $props();

  const words = $derived(say(RESULTS_WORDS));
  const rows = $derived(
    rounds.map((listing) => ({
      ...listing,
      ...sumMarks(records.filter(({ round }) => round === listing.number)),
    })),
  );

  function titleOf({ number, title, lesson = '', puzzle = '', algorithm }: RoundListing): string {
    const subject =
      (lessonNamed(lesson) ?? puzzleNamed(puzzle))?.title ?? algorithmNamed(algorithm).label;
    return `${say(PROGRESS_WORDS).round(number)} · ${title || say(subject)}`;
  }
</script>

<Scores label={words.byRound} heading={words.round} {rows}>
  {#snippet name(round)}
    {#if oncount}
      <Switch
        label={titleOf(round)}
        on={round.counted}
        onchange={(counted) => oncount(round.number, counted)}
      />
    {:else}
      {titleOf(round)}
      {#if !round.counted}<small class="muted">{words.leftOut}</small>{/if}
    {/if}
  {/snippet}
</Scores>

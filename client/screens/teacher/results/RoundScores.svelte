<script lang="ts">
  import type { StudentResult, TeacherView } from '../../../../shared/protocol';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import { roundName } from './round-name';
  import Scores from './Scores.svelte';
  import { together } from '../totals';

  interface Props {
    view: TeacherView;
    records: StudentResult['rounds'];
    /** Lets the teacher leave a round out of the marks. */
    oncount?: (round: number, counted: boolean) => Promise<boolean>;
  }

  let { view, records, oncount }: Props = $props();

  const words = $derived(say(RESULTS_WORDS));
  const rows = $derived(
    view.rounds.flatMap((listing) => {
      const own = records.filter(({ round }) => round === listing.number);
      return own.length > 0 || !listing.counted ? { ...listing, ...together(own) } : [];
    }),
  );
</script>

<Scores
  label={words.byRound}
  heading={words.round}
  {rows}
  hideCounts={view.delivery.kind === 'homework'}
>
  {#snippet name(round)}
    {#if oncount}
      <Switch
        label={roundName(round)}
        on={round.counted}
        onchange={(counted) => oncount(round.number, counted)}
      />
    {:else}
      {roundName(round)}
      {#if !round.counted}<small class="muted">{words.leftOut}</small>{/if}
    {/if}
  {/snippet}
</Scores>

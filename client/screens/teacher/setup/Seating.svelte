<!-- The tables of the upcoming election, and how long they will play. -->
<script lang="ts">
  import type { Settings } from '../../../../shared/protocol';
  import { COMFORTABLE_MOVES, ROOM_LIMITS } from '../../../../shared/protocol';
  import { detailsOf } from '../../../../shared/teaching/rounds/election/details';
  import type { ElectionRound } from '../../../../shared/teaching/rounds/election/round';
  import { seatsFor } from '../../../../shared/teaching/variation';
  import Choice from '../../../controls/Choice.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import type { RoomActions } from '../room-actions';
  import { estimateOf } from './estimate';

  interface Props {
    round: ElectionRound;
    settings: Settings;
    present: number;
    room: RoomActions;
  }

  let props: Props = $props();

  const { minTableSize, maxTableSize } = ROOM_LIMITS;
  const SIZES = Array.from(
    { length: maxTableSize - minTableSize + 1 },
    (_, step) => minTableSize + step,
  );

  // Each is derived by itself, so that a new view does not rehearse the round again.
  const { round, settings, present, room } = $derived(props);
  const words = $derived(say(SETUP_WORDS));
  const isOwnSeminar = $derived(detailsOf(round).lesson?.seminar === true);
  const isSeminar = $derived(isOwnSeminar || settings.seminar);
  const seats = $derived(seatsFor(round, Math.max(settings.tableSize, isSeminar ? present : 0)));
  const { movesEach, minutes } = $derived(estimateOf(round, seats, isSeminar));
</script>

<div class="row seating">
  <Choice
    dropdown
    label={words.tableSize}
    options={SIZES}
    value={settings.tableSize}
    onchange={(tableSize) => room.send({ type: 'settings', settings: { tableSize } })}
  />
  {#if !isOwnSeminar}
    <Switch
      label={words.seminar}
      on={settings.seminar}
      onchange={(seminar) => room.send({ type: 'settings', settings: { seminar } })}
    />
  {/if}
</div>
<p class="muted">
  <b>{words.seats(seats, isSeminar)}</b> · {words.movesEach(movesEach)} · {words.minutes(minutes)}
</p>
{#if movesEach > COMFORTABLE_MOVES}
  <p class="warning" role="alert">{words.tooLong(COMFORTABLE_MOVES)}</p>
{/if}
{#if isSeminar && present > seats}<p class="muted">{words.watchers(present - seats)}</p>{/if}

<style>
  .seating {
    gap: 0.5rem 1.25rem;
  }

  .seating :global(.field:has(select)) {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }

  .seating :global(select) {
    width: auto;
  }
</style>

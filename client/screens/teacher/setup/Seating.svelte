<script lang="ts">
  import type { Plan, Settings } from '../../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../../shared/protocol';
  import { algorithmOf, lessonOf } from '../../../components/scenario/plans';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import type { RoomActions } from '../room-actions';

  interface Props {
    plan: Plan;
    settings: Settings;
    joined: number;
    room: RoomActions;
  }

  let { plan, settings, joined, room }: Props = $props();

  const { minTableSize, maxTableSize } = ROOM_LIMITS;
  const SIZES = Array.from(
    { length: maxTableSize - minTableSize + 1 },
    (_, step) => minTableSize + step,
  );

  const words = $derived(say(SETUP_WORDS));
  const lesson = $derived(lessonOf(plan));
  const staging = $derived(lesson?.staging);
  /** At one table for the class, the size only says how far bots fill it. */
  const sizeMatters = $derived(
    staging
      ? staging !== 'seminar'
      : settings.seating !== 'seminar' || joined <= settings.tableSize,
  );
  const seats = $derived(lesson?.seats(algorithmOf(plan).name));
</script>

<div class="seating">
  {#if staging}
    <p class="muted">{words.staged[staging]}</p>
  {:else}
    <Choice
      dropdown
      label={words.seating}
      options={Object.keys(words.seatings) as Settings['seating'][]}
      nameOf={(seating) => words.seatings[seating]}
      value={settings.seating}
      onchange={(seating) => room.send({ type: 'settings', settings: { seating } })}
    />
  {/if}
  {#if seats && sizeMatters}
    <Choice
      dropdown
      label={words.tableSize}
      options={SIZES}
      value={settings.tableSize}
      onchange={(tableSize) => room.send({ type: 'settings', settings: { tableSize } })}
    />
  {/if}
</div>
{#if seats && (!sizeMatters || settings.tableSize < seats.min || settings.tableSize > seats.max)}
  <small class="muted">{words.sizes(seats.min, seats.max)}</small>
{/if}

<style>
  .seating {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-items: end;
  }

  @media (max-width: 30rem) {
    .seating {
      grid-auto-flow: row;
    }
  }
</style>

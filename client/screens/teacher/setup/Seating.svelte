<script lang="ts">
  import type { Plan, Settings } from '../../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../../shared/protocol';
  import { algorithmOf, lessonOf } from '../../../components/scenario/plans';
  import { say } from '../../../lib/language.svelte';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import Choice from '../controls/Choice.svelte';
  import type { Desk } from '../desk';

  interface Props {
    plan: Plan;
    settings: Settings;
    joined: number;
    desk: Desk;
  }

  let { plan, settings, joined, desk }: Props = $props();

  const { minTableSize, maxTableSize } = ROOM_LIMITS;
  const SIZES = Object.fromEntries(
    Array.from({ length: maxTableSize - minTableSize + 1 }, (_, step) => {
      const size = `${minTableSize + step}`;
      return [size, size];
    }),
  );

  const words = $derived(say(SETUP_WORDS));
  const lesson = $derived(lessonOf(plan));
  const staging = $derived(lesson?.allowance ? 'network' : lesson?.staging);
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
      label={words.seating}
      options={words.seatings}
      value={settings.seating}
      onchange={(seating) => desk.send({ type: 'settings', settings: { seating } })}
    />
  {/if}
  {#if seats && sizeMatters}
    <Choice
      label={words.tableSize}
      options={SIZES}
      value={`${settings.tableSize}`}
      onchange={(size) => desk.send({ type: 'settings', settings: { tableSize: Number(size) } })}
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

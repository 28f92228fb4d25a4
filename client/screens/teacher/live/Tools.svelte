<!-- What a lecture can do without is put away here until it is asked for. -->
<script lang="ts">
  import Confirm from '../../../controls/Confirm.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { FAULT_WORDS, LIVE_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';
  import type { LectureView } from '../views';
  import { isAnyPlaying } from '../views';
  import Faults from './Faults.svelte';

  let { view, room }: { view: LectureView; room: RoomActions } = $props();

  const words = $derived(say(LIVE_WORDS));
  const hall = $derived(view.delivery);
  const { tables, paused, place, screen, focus, slips } = $derived(hall);
  const hasBegun = $derived(tables.length > 0 && place.at !== 'predict');
  const isPlaying = $derived(isAnyPlaying(hall));
  /** The hunt has a clock, and a self-paced table may go on at any time. */
  const mayPause = $derived(
    isPlaying ||
      paused ||
      ['talk', 'puzzle'].includes(place.at) ||
      (hasBegun && view.settings.selfPaced),
  );
  let open = $state<'faults' | 'more'>();
  let isConfirming = $state(false);

  const finish = (table?: number): Promise<boolean> => room.send({ type: 'finish', table });
</script>

{#snippet toggle(name: NonNullable<typeof open>, label: string)}
  <button
    class="small"
    aria-expanded={open === name}
    onclick={() => (open = open === name ? undefined : name)}
  >
    {label}
    <span aria-hidden="true">{open === name ? '▴' : '▾'}</span>
  </button>
{/snippet}

<div class="row tools">
  <p role="status">
    {#if hasBegun && tables.every(({ outcome }) => outcome)}
      <span class="visually-hidden">{words.over}</span>
    {/if}
    {#if paused}<b class="paused">{say(PROGRESS_WORDS).paused}</b>{/if}
  </p>
  {#if mayPause}
    <button
      class={['small', { primary: paused }]}
      onclick={() => room.send({ type: 'pause', paused: !paused })}
    >
      {paused ? words.resume : words.pause}
    </button>
  {/if}
  {#if hasBegun && place.at !== 'talk'}{@render toggle('faults', say(FAULT_WORDS).faults)}{/if}
  {@render toggle('more', words.moreControls)}
</div>

{#if open === 'faults' && hasBegun && focus}
  <Faults {focus} {hall} {room} />
{:else if open === 'more'}
  <section class="card row" aria-label={words.moreControls}>
    <button class="small" onclick={() => room.send({ type: 'show', aside: 'join' })}>
      {words.showJoin}
    </button>
    {#if slips.length > 0}
      <button class="small" onclick={() => room.send({ type: 'show', aside: 'slips' })}>
        {words.showSlips}
      </button>
    {/if}
    {#if isPlaying}
      <button
        class="small"
        onclick={() => (view.students.length > 0 ? (isConfirming = true) : finish())}
      >
        {words.finishAll}
      </button>
      {#if focus && !focus.ending && tables.length > 1}
        <button class="small" onclick={() => finish(focus.table)}>
          {words.finishTable(focus.table)}
        </button>
      {/if}
      {#if screen.at === 'play'}
        <Switch
          label={words.showSecrets}
          on={screen.secrets}
          onchange={(shown) => room.send({ type: 'show-secrets', shown })}
        />
      {/if}
    {/if}
  </section>
{/if}

{#if isConfirming}
  <Confirm
    title={words.finishAll}
    consequence={words.finishHelp}
    action={words.finishAll}
    onconfirm={() => finish()}
    onclose={() => (isConfirming = false)}
  />
{/if}

<style>
  .tools {
    gap: 0.375rem;
    align-self: end;
    justify-content: end;
    justify-self: end;
  }

  /* Beside the tabs, where there is room: one button finds it sooner than three. */
  @media (min-width: 60rem) {
    .tools:not(:has(button + button)) {
      margin-block: -3.75rem 0.75rem;
    }
  }

  @media (min-width: 72rem) {
    .tools {
      margin-block: -3.75rem 0.75rem;
    }
  }

  section {
    padding-block: 0.6rem;
  }

  .paused {
    padding: 0.1rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--attention);
    color: var(--ink);
  }
</style>

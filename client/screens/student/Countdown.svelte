<script lang="ts">
  import { untrack } from 'svelte';
  import type { PhoneScreen } from '../../../shared/protocol';

  let { clock }: { clock: NonNullable<Extract<PhoneScreen, { at: 'talk' }>['clock']> } = $props();

  const endsAt = $derived(clock.endsAt);
  let seconds = $state(0);

  $effect(() => {
    void endsAt;
    const end = Date.now() + untrack(() => clock.leftMs);
    const count = (): number => (seconds = Math.ceil((end - Date.now()) / 1000));
    const timer = setInterval(count, 250);
    count();
    return () => clearInterval(timer);
  });
</script>

<!-- At zero the table may still be waiting for someone who has no clock. -->
{#if seconds > 0}
  <b role="timer">{Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, '0')}</b>
{/if}

<style>
  b {
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--attention);
    color: var(--ink);
    font-variant-numeric: tabular-nums;
  }
</style>

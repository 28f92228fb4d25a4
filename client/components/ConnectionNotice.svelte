<script lang="ts">
  import type { ErrorCode, Farewell } from '../../shared/protocol';
  import { say } from '../lib/language.svelte';
  import { CONNECTION_WORDS } from '../locales/connection';
  import { errorText } from '../lib/failure';

  let { online, ended }: { online: boolean; ended?: ErrorCode | Farewell } = $props();

  /** A page that is just opening, or a blip, is not worth a banner. */
  const GRACE_MS = 1_000;

  const words = $derived(say(CONNECTION_WORDS));
  let down = $state(false);

  $effect(() => {
    if (online) return;
    const timer = setTimeout(() => (down = true), GRACE_MS);
    return () => {
      clearTimeout(timer);
      down = false;
    };
  });
</script>

<div class="notice" aria-live="assertive">
  {#if ended}
    <p class="ended">
      {errorText(ended)}
      {#if ended === 'outdated-page'}
        <button class="small" onclick={() => location.reload()}>{words.reload}</button>
      {/if}
    </p>
  {:else if down}
    <p>{words.offline}</p>
  {/if}
</div>

<style>
  .notice {
    position: sticky;
    top: 0;
    z-index: 5;
  }

  p {
    padding: 0.5rem 1rem;
    background: var(--attention);
    color: var(--ink);
    font-weight: 600;
    text-align: center;
  }

  .ended {
    background: var(--wrong-soft);
  }
</style>

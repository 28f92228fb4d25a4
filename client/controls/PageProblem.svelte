<script lang="ts">
  import { say } from '../lib/language.svelte';
  import { CONTROL_WORDS } from '../locales/controls';
  import { dialogs, pageAttempt } from './attempt.svelte';
  import Problem from './Problem.svelte';

  /** `depth` counts the dialogs around it: screen readers skip all but the topmost. */
  let { depth = 0 }: { depth?: number } = $props();
</script>

{#if pageAttempt.failure && depth === dialogs.open}
  <div>
    <Problem failure={pageAttempt.failure} />
    <button class="small" onclick={() => (pageAttempt.failure = undefined)}>
      {say(CONTROL_WORDS).dismiss}
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.5rem 1rem;
    background: var(--wrong-soft);
  }
</style>

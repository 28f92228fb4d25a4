<script lang="ts">
  import { say } from '../lib/language.svelte';
  import { CONTROL_WORDS } from '../locales/controls';
  import { dialogs, pageAction } from './action.svelte';
  import Problem from './Problem.svelte';

  /** `depth` counts the dialogs around it: screen readers skip all but the topmost. */
  let { depth = 0 }: { depth?: number } = $props();
</script>

{#if pageAction.failure && depth === dialogs.open}
  <div>
    <Problem failure={pageAction.failure} />
    <button class="small" onclick={() => (pageAction.failure = undefined)}>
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

<script lang="ts">
  import { describeFailure } from '../../../lib/failure';
  import { say } from '../../../lib/language.svelte';
  import { CONSOLE_WORDS } from '../../../locales/console';
  import { trouble } from './attempt.svelte';
</script>

{#if trouble.failure}
  <div class="card">
    <p class="problem" role="alert">{describeFailure(trouble.failure)}</p>
    <button class="small" onclick={() => (trouble.failure = undefined)}>
      {say(CONSOLE_WORDS).dismiss}
    </button>
  </div>
{/if}

<style>
  .card {
    position: fixed;
    inset: auto 1rem 1rem;
    z-index: 2;
    display: flex;
    gap: 1rem;
    align-items: center;
    width: fit-content;
    margin-inline: auto;
    padding-block: 0.5rem;
    border: 2px solid var(--wrong);
    background: var(--wrong-soft);
  }
</style>

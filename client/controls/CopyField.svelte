<script lang="ts">
  import { say } from '../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../locales/debrief';

  let { label, value }: { label: string; value: string } = $props();

  const words = $derived(say(DEBRIEF_WORDS));
  let field: HTMLInputElement;
  let copied = $state(false);

  function copy(): void {
    field.select();
    // Plain http has no `navigator.clipboard`.
    copied = document.execCommand('copy');
  }
</script>

<div class="link">
  <input class="small" readonly {value} aria-label={label} bind:this={field} />
  <button class="small" aria-live="polite" onclick={copy}>
    {copied ? words.copied : words.copy}
  </button>
</div>

<style>
  .link {
    display: flex;
    flex: 1 1 18rem;
    flex-wrap: wrap;
    min-width: 0;
    gap: 0.5rem;
  }

  input {
    flex: 1 1 6rem;
    border-color: var(--line);
    color: var(--muted);
  }

  button {
    flex: 0 1 auto;
  }
</style>

<script lang="ts">
  import { say } from '../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../locales/debrief';

  /** `button` is for a value that is no link. */
  let { label, value, button }: { label: string; value: string; button?: string } = $props();

  const words = $derived(say(DEBRIEF_WORDS));
  let field: HTMLInputElement;
  let copied = $state<string>();

  function copy(): void {
    field.select();
    // Plain http has no `navigator.clipboard`.
    copied = document.execCommand('copy') ? value : undefined;
  }
</script>

<div class="link">
  <input class="small" readonly {value} aria-label={label} bind:this={field} />
  <button class="small" aria-live="polite" onclick={copy}>
    {copied === value ? words.copied : (button ?? words.copy)}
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

<script lang="ts">
  import { normalizeCode } from '../../../shared/protocol/room-code';
  import { basePath } from '../../lib/address';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  /** `code` is what was tried, there to be corrected. */
  let { code }: { code: string } = $props();

  const words = $derived(say(STUDENT_WORDS));
  let typed = $derived(code);

  function find(event: SubmitEvent): void {
    event.preventDefault();
    location.replace(`${basePath()}join/${encodeURIComponent(normalizeCode(typed))}`);
  }
</script>

<form class="card stack" onsubmit={find}>
  <label class="field">
    {words.code}
    <input
      bind:value={typed}
      required
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
    />
  </label>
  <button class="primary">{words.find}</button>
</form>

<style>
  input {
    font-size: 1.5rem;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
</style>

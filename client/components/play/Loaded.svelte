<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { untrack } from 'svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';

  /** Loads once, when shown, and offers another try if that fails. */
  let { load, children }: { load(): Promise<Value>; children: Snippet<[Value]> } = $props();

  let loading = $state.raw(untrack(() => load()));
</script>

{#await loading}
  <p class="muted">{say(PLAY_WORDS).loading}</p>
{:then value}
  {@render children(value)}
{:catch}
  <div class="row">
    <p class="problem" role="alert">{say(PLAY_WORDS).failed}</p>
    <button onclick={() => (loading = load())}>{say(PLAY_WORDS).retry}</button>
  </div>
{/await}

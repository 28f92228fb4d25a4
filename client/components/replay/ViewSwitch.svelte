<script lang="ts">
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import type { View } from './views';
  import { VIEWS } from './views';

  let { view = $bindable() }: { view: View } = $props();

  const words = $derived(say(REPLAY_WORDS));
</script>

<div class="views" role="group" aria-label={words.view}>
  {#each VIEWS as name (name)}
    <button class="small" aria-pressed={view === name} onclick={() => (view = name)}>
      {words.views[name]}
    </button>
  {/each}
</div>

<style>
  .views {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }

  button {
    min-height: 2.3em;
    font-size: 0.875em;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import LanguagePicker from '../../controls/LanguagePicker.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="page stack">
  <header class="row">
    <a href=".">Ringleader</a>
    <LanguagePicker />
  </header>
  <main class="stack">{@render children()}</main>
</div>

<style>
  .page {
    --gap: clamp(0.5rem, 2vw, 1.25rem);

    max-width: 64rem;
    margin-inline: auto;
    padding: var(--gap) clamp(var(--gutter), 3vw, 2rem) 2rem;
  }

  main > :global(*) {
    --gap: 0.75rem;
  }

  header {
    justify-content: space-between;
  }

  a {
    font-size: 1.2rem;
    font-weight: 800;
    text-decoration: none;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A labelled row of buttons that share its width. */
  let { label, children }: { label: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <span {id}>{label}</span>
  <div class="choices">{@render children()}</div>
</div>

<style>
  span {
    display: block;
    font-size: 0.8125rem;
    font-weight: 700;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  .choices > :global(*) {
    flex: 1 1 auto;
    width: auto;
    min-width: 2.25rem;
    padding-inline: 0.3rem;
    font-size: 0.9375rem;
    white-space: nowrap;
  }

  .choices > :global([aria-pressed='true']) {
    border-color: var(--ink);
    background: var(--sunken);
    box-shadow: inset 0 0 0 2px var(--ink);
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Lower, with the label beside the buttons. */
    slim?: boolean;
    children: Snippet;
  }

  /** A labelled row of buttons that share its width. */
  let { label, slim, children }: Props = $props();

  const id = $props.id();
</script>

<div class={{ slim }} role="group" aria-labelledby={id}>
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

  .slim {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }

  .slim span {
    flex: none;
    max-width: 5rem;
    line-height: 1.1;
  }

  .slim .choices {
    flex: 1;
    gap: 0.2rem;
  }

  .slim .choices > :global(*) {
    min-height: 2.25rem;
    padding-block: 0;
  }

  .choices > :global([aria-pressed='true']) {
    border-color: var(--ink);
    background: var(--sunken);
    box-shadow: inset 0 0 0 2px var(--ink);
  }
</style>

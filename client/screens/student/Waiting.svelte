<script lang="ts">
  import type { Snippet } from 'svelte';
  import Emblem from '../../components/Emblem.svelte';

  /** `large` fills a screen that has little else on it. */
  let { large = false, children }: { large?: boolean; children: Snippet } = $props();
</script>

<div class={['waiting', { large }]}>
  <Emblem />
  <div class="stack">{@render children()}</div>
</div>

<style>
  .waiting {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.5rem 0.25rem;
  }

  .waiting > :global(svg) {
    width: 116px;
  }

  .large {
    flex-direction: column;
    margin-block: auto;
    text-align: center;
  }

  .large > :global(svg) {
    width: 160px;
  }

  .large .stack {
    flex: none;
    max-width: 100%;
  }

  .stack {
    flex: 1 1 10rem;
    gap: 0.25rem;
  }

  .stack :global(b) {
    font-size: 1.25rem;
    line-height: 1.2;
  }
</style>

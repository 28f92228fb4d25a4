<!-- Puts its content in the page's header, or here if the page has none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fillHeaderSlot } from '../../controls/header-slot.svelte';

  let { children }: { children: Snippet } = $props();

  const isPlaced = fillHeaderSlot(content);
</script>

{#snippet content()}{@render children()}{/snippet}

{#if !isPlaced}{@render content()}{/if}

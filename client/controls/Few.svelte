<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { say } from '../lib/language.svelte';
  import { CONTROL_WORDS } from '../locales/controls';

  interface Props {
    items: readonly Item[];
    /** How many to draw at first. A hall's whole list, drawn with every view, would be slow. */
    first: number;
    children: Snippet<[Item[]]>;
  }

  let { items, first, children }: Props = $props();

  let more = $state(0);
  const limit = $derived(first + more);
  // The button is about as tall as the last item or two that it would hide.
  const shown = $derived(items.slice(0, items.length > limit + 2 ? limit : undefined));
</script>

{@render children(shown)}
{#if shown.length < items.length}
  <button class="small quiet" onclick={() => (more += Math.max(50, shown.length))}>
    {say(CONTROL_WORDS).showMore(shown.length, items.length)}
  </button>
{/if}

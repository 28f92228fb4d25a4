<script lang="ts">
  import { CROSS, SHAPES } from '../network/shapes';
  import type { LegendEntry } from './legend-entries';
  import Mark from './Mark.svelte';

  /** What an entry of the legend looks like, drawn around the origin. */
  let { entry }: { entry: LegendEntry } = $props();
</script>

<g fill="none" stroke="var(--muted)" stroke-width="1.8">
  {#if entry === 'ghost'}
    <path d="M-13 0H4" stroke-dasharray="5 4" /><path d="M12 0L4 4V-4Z" stroke-width="1.3" />
  {:else if entry === 'unanswered'}
    <path d="M-12 0H12" stroke-dasharray="2 3" />
  {:else if entry === 'lost'}
    <path d="M-13 0H3" /><path d={CROSS} transform="translate(8) scale(4)" stroke-width="0.45" />
  {:else if entry === 'down'}
    <path d="M-13 0H13" stroke-dasharray="3 5" stroke-width="1.2" />
  {:else if entry === 'leads'}
    <path d="M-12 0H12" stroke="var(--announce)" stroke-opacity="0.3" stroke-width="8" />
  {:else if entry === 'rivalry'}
    <path d="M-11 4v-7H11v7" stroke="var(--wrong)" />
  {:else if entry === 'named'}
    <path d={SHAPES.announce} transform="scale(7)" fill="var(--announce)" stroke="none" />
  {:else}
    <g stroke="none"><Mark type={entry} /></g>
  {/if}
</g>

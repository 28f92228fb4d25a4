<!-- A story's text, with its messages as they look in the picture. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { kindNamed } from '../../../shared/model/kinds';
  import { piecesOf } from '../../../shared/teaching/stories/text';
  import KindChip from '../KindChip.svelte';

  let { algorithm, text }: { algorithm: Algorithm; text: string } = $props();
</script>

<span>
  {#each piecesOf(text) as piece, index (index)}
    {#if piece.type === 'message'}
      <KindChip kind={kindNamed(algorithm, piece.kind)} detail={piece.detail} />
    {:else if piece.type === 'new-word'}
      <dfn>{piece.text}</dfn>
    {:else}{piece.text}{/if}
  {/each}
</span>

<style>
  dfn {
    background: linear-gradient(transparent 58%, var(--attention) 58% 92%, transparent 92%);
    font-style: normal;
    font-weight: 700;
  }

  span > :global(.chip) {
    /* As a block, it would let the mark after it start a line. */
    display: inline;
    padding: 0.08em 0.4em;
    font-size: 0.88em;
    white-space: nowrap;
  }
</style>

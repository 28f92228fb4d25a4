<svelte:options namespace="svg" />

<script lang="ts">
  import type { Markup } from '../../../shared/drawing/markup';

  let { markup }: { markup: Markup } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- markup.ts escapes all text. -->
{@html markup}

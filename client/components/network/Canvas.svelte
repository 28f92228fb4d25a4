<!-- Fills its box, and measures it in sixteenths of its text's size, so drawings grow with text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from '../../../shared/drawing/geometry';

  let { children }: { children: Snippet<[Size]> } = $props();

  const PROBE_EMS = 10;

  let pixelWidth = $state(0);
  let pixelHeight = $state(0);
  let probe = $state(0);
  const unit = $derived(probe / PROBE_EMS / 16);
  const width = $derived(Math.max(160, Math.floor(pixelWidth / unit)));
  const height = $derived(Math.max(90, Math.floor(pixelHeight / unit)));
  const size = $derived({ width, height });
</script>

<div class="canvas" bind:clientWidth={pixelWidth} bind:clientHeight={pixelHeight}>
  <div class="probe" style:width="{PROBE_EMS}em" bind:clientWidth={probe}></div>
  {#if probe > 0 && pixelWidth > 0}{@render children(size)}{/if}
</div>

<style>
  .canvas {
    position: relative;
    width: 100%;
    height: 100%;
    aspect-ratio: 1;
    min-height: 0;
    -webkit-user-select: none;
    user-select: none;
  }

  .probe {
    position: fixed;
    left: 0;
  }

  .canvas > :global(svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>

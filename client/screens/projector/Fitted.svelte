<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  let room = $state(1);
  let needed = $state(1);
</script>

<!-- Nobody can scroll a projector, so what is too tall shrinks. -->
<div class="frame" bind:clientHeight={room}>
  <div class="content" bind:clientHeight={needed} style:scale={Math.min(1, room / needed)}>
    {@render children()}
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: safe center;
    overflow: clip;
  }

  .content {
    transform-origin: top;
  }
</style>

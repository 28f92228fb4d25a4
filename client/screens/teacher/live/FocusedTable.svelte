<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { Focus } from '../../../../shared/protocol';
  import { ROOM_LIMITS } from '../../../../shared/protocol';
  import Network from '../../../components/network/Network.svelte';
  import { describeFocus } from '../../../components/room/room-text';

  let { focus }: { focus: Focus } = $props();
</script>

<div class={['network', { crowded: focus.scene.nodes.length > ROOM_LIMITS.maxTableSize }]}>
  <Network algorithm={algorithmNamed(focus.algorithm, focus.rules)} scene={focus.scene} />
</div>
<p>{describeFocus(focus).join(' · ')}</p>

<style>
  .network {
    height: clamp(18rem, min(100dvh - 26rem, 90vw), 38rem);
  }

  .crowded {
    height: auto;
    aspect-ratio: 1;
  }
</style>

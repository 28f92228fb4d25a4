<!-- A track's network, as it was after the step on show. -->
<script lang="ts">
  import { emphasisAt, Scenes } from '../../../shared/drawing/scenes';
  import type { Track } from '../../../shared/drawing/track';
  import { withoutMemory } from '../../../shared/sim/scene';
  import Network from '../network/Network.svelte';
  import type { NetworkProps } from '../network/props';

  interface Props extends Pick<NetworkProps, 'onpick' | 'selected' | 'hiddenIds'> {
    track: Track;
    position: number;
    hideMemory?: boolean;
  }

  let { track, position, hideMemory, ...passedOn }: Props = $props();

  const scenes = $derived(new Scenes(track));
  const scene = $derived(scenes.at(position));
</script>

<Network
  algorithm={track.run.world.algorithm}
  scene={hideMemory ? withoutMemory(scene) : scene}
  {...emphasisAt(track, position)}
  {...passedOn}
/>

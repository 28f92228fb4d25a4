<!-- A track's network, as it was after the step on show. -->
<script lang="ts">
  import { emphasisAt, Scenes } from '../../../shared/drawing/scenes';
  import type { Track } from '../../../shared/drawing/track';
  import Network from '../network/Network.svelte';
  import type { NetworkProps } from '../network/props';

  interface Props extends Pick<NetworkProps, 'onpick' | 'selected' | 'hiddenIds'> {
    track: Track;
    position: number;
  }

  let { track, position, ...passedOn }: Props = $props();

  const scenes = $derived(new Scenes(track));
  const scene = $derived(scenes.at(position));
</script>

<Network
  algorithm={track.run.world.algorithm}
  {scene}
  {...emphasisAt(track, position)}
  {...passedOn}
/>

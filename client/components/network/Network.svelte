<!-- The one picture of a network. It fills its box, draws a scene, and reports gestures. -->
<script lang="ts" module>
  import type { GraphLayout } from '../../../shared/drawing/network/layout';

  let graphLayout = $state.raw<GraphLayout>();
</script>

<script lang="ts">
  import Canvas from './Canvas.svelte';
  import type { NetworkProps } from './props';
  import SizedNetwork from './SizedNetwork.svelte';

  let props: NetworkProps = $props();

  // Until the library comes, or if it never does, a graph stands on an oval like any network.
  $effect(() => {
    if (!props.scene.edges || graphLayout) return;
    void import('../../../shared/drawing/network/graph-layout').then(
      ({ layOutGraph }) => (graphLayout = layOutGraph),
    );
  });
</script>

<Canvas>
  {#snippet children(size)}<SizedNetwork {...props} {size} {graphLayout} />{/snippet}
</Canvas>

<!-- A space-time diagram that fills its box, and follows the position through a long run. -->
<script lang="ts">
  import type { DiagramOptions } from '../../../shared/drawing/diagram/draw';
  import { drawDiagram } from '../../../shared/drawing/diagram/draw';
  import { Frame } from '../../../shared/drawing/diagram/frame';
  import type { SpaceTime } from '../../../shared/drawing/diagram/space-time';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import Canvas from '../network/Canvas.svelte';
  import Drawn from '../network/Drawn.svelte';

  interface Props extends DiagramOptions {
    algorithm: Algorithm;
    diagram: SpaceTime;
    position: number;
    label: string;
    onseek?: (position: number) => void;
  }

  let { algorithm, diagram, position, label, you, hiddenIds, onseek }: Props = $props();

  function seek(frame: Frame, { clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onseek?.(frame.columnAt(((clientX - left) / width) * frame.size.width));
  }
</script>

<Canvas>
  {#snippet children(size)}
    {const frame = $derived(new Frame(algorithm, diagram, size, position))}
    <svg viewBox="0 0 {size.width} {size.height}" role="img" aria-label={label}>
      <Drawn markup={drawDiagram(algorithm, diagram, frame, { position, you, hiddenIds })} />
      {#if onseek}
        <!-- A click is a shortcut for the scrubber, which is what the keyboard uses. -->
        <rect
          width={size.width}
          height={size.height}
          role="presentation"
          onclick={(event) => seek(frame, event)}
        />
      {/if}
    </svg>
  {/snippet}
</Canvas>

<style>
  rect {
    fill: transparent;
    cursor: pointer;
  }
</style>

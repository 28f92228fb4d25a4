<!-- A run's whole diagram, which fills its box however long the run is. -->
<script lang="ts">
  import { drawDiagram } from '../../../shared/drawing/diagram/draw';
  import { Frame } from '../../../shared/drawing/diagram/frame';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import { soleTrack } from '../../../shared/drawing/track';
  import type { Run } from '../../../shared/referee/run';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import Canvas from '../network/Canvas.svelte';
  import Drawn from '../network/Drawn.svelte';

  interface Props {
    run: Run;
    /** A step to point out, counted from 1. */
    position?: number;
  }

  let { run, position }: Props = $props();

  const { algorithm } = $derived(run.world);
  const diagram = $derived(spaceTimeOf(soleTrack(run)));
</script>

<Canvas>
  {#snippet children(size)}
    {const frame = $derived(new Frame(algorithm, diagram, size))}
    <svg
      viewBox="0 0 {size.width} {size.height}"
      role="img"
      aria-label={say(REPLAY_WORDS).wholeRun}
    >
      <Drawn markup={drawDiagram(algorithm, diagram, frame, { position, exhaustive: true })} />
    </svg>
  {/snippet}
</Canvas>

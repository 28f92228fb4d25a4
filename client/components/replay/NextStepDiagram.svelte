<!-- A run up to some step, with a question mark where the next will be. -->
<script lang="ts">
  import { heightFor } from '../../../shared/drawing/diagram/frame';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import type { NextInput } from '../../../shared/drawing/diagram/space-time';
  import { pastOf } from '../../../shared/drawing/diagram/space-time';
  import { soleTrack } from '../../../shared/drawing/track';
  import type { Run } from '../../../shared/referee/run';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import Diagram from './Diagram.svelte';

  interface Props {
    run: Run;
    /** How many of the run's steps have been played. The default is all. */
    steps?: number;
    /** The input that is asked about. */
    next: NextInput;
  }

  let { run, steps, next }: Props = $props();

  const position = $derived(steps ?? run.records.length);
  const whole = $derived(spaceTimeOf(soleTrack(run)));
  // The diagram ends at the question, so that not even the run's length shows.
  const diagram = $derived({ ...pastOf(whole, position, next), columns: position + 1 });
</script>

<div style:height="var(--picture-height, {heightFor(diagram, 36) / 16}em)">
  <Diagram
    algorithm={run.world.algorithm}
    {diagram}
    {position}
    label={say(REPLAY_WORDS).views.diagram}
  />
</div>

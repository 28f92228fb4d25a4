<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Localized } from '../../../shared/model/language';
  import type { ProcessId } from '../../../shared/model/message';
  import type { RunFile } from '../../../shared/model/run-file';
  import { replayRunFile } from '../../../shared/referee/run';
  import { stepsAt, timelineOf } from '../../../shared/referee/timeline';
  import Replay from './Replay.svelte';

  interface Props {
    algorithm: Algorithm;
    file: RunFile;
    you?: ProcessId;
    startAt?: number;
    question?: Localized;
    link?: string;
    presenter?: boolean;
    onplayon?: (steps: number) => void;
  }

  let { algorithm, file, onplayon }: Props = $props();

  const timeline = $derived(timelineOf(replayRunFile(algorithm, file)));
  let position = $derived(timeline.mistakes[0] ?? 0);
</script>

<div class="stack">
  <Replay {timeline} bind:position />
  {#if onplayon}
    <button onclick={() => onplayon(stepsAt(timeline, 'table', position))}>
      Play on from here
    </button>
  {/if}
</div>

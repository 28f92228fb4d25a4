<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ProcessId } from '../../../shared/model/message';
  import type { Run } from '../../../shared/referee/run';
  import { soleTimeline } from '../../../shared/referee/timeline';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import Counts from './Counts.svelte';
  import Diagnosis from './Diagnosis.svelte';
  import Replay from './Replay.svelte';
  import SavePictures from './SavePictures.svelte';

  interface Props {
    run: Run;
    /** The steps played. */
    position?: number;
    onpick?: (id: ProcessId) => void;
    selected?: ProcessId[];
    /** Goes right under the replay. */
    children?: Snippet;
  }

  let { run, position = $bindable(0), onpick, selected, children }: Props = $props();

  const timeline = $derived(soleTimeline(run));
</script>

<div class="stack">
  <Replay
    {timeline}
    bind:position
    firstView="network"
    title={say(REPLAY_WORDS).titles.watched}
    {onpick}
    {selected}
  />
  {@render children?.()}
  <!-- A run that a horizon cuts off has no ending to explain. -->
  {#if position >= run.records.length && position > 0 && run.world.scenario.horizon === undefined}<Diagnosis
      {timeline}
    />{/if}
  <Counts {timeline} />
  <div class="row"><SavePictures {timeline} {position} firstView="network" /></div>
</div>

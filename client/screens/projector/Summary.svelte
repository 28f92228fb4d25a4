<script lang="ts">
  import type { HallSummary as Summary, ProjectorView } from '../../../shared/protocol';
  import HallSummary from '../../components/chart/HallSummary.svelte';
  import Fetched from '../../components/room/Fetched.svelte';
  import { countFinished } from '../../components/room/progress';
  import Slips from './Slips.svelte';

  let { view, loadSummary }: { view: ProjectorView; loadSummary: () => Promise<Summary> } =
    $props();

  let room = $state(1);
  let needed = $state(1);
</script>

<div class="summary">
  <div class="frame" bind:clientHeight={room}>
    <!-- Nobody can scroll a projector, so what is too tall shrinks. -->
    <div class="content" bind:clientHeight={needed} style:scale={Math.min(1, room / needed)}>
      <Fetched load={loadSummary} version="{view.round?.number}/{countFinished(view.tables)}">
        {#snippet children(summary)}<HallSummary {summary} />{/snippet}
      </Fetched>
    </div>
  </div>
  <Slips slips={view.misconceptions} most={3} />
</div>

<style>
  .summary {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5em;
  }

  .frame {
    overflow: clip;
  }

  .content {
    font-size: 0.8em;
    transform-origin: top;
  }
</style>

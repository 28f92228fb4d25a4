<!-- A run at its end, to step back through. -->
<script lang="ts">
  import type { Run } from '../../../shared/referee/run';
  import { soleTimeline } from '../../../shared/referee/timeline';
  import Replay from '../replay/Replay.svelte';
  import SavePictures from '../replay/SavePictures.svelte';
  import type { View } from '../replay/views';

  let { run, title, firstView }: { run: Run; title: string; firstView: View } = $props();

  const timeline = $derived(soleTimeline(run));
  let position = $derived(run.records.length);
</script>

<Replay {timeline} {title} {firstView} bind:position />
<div class="row"><SavePictures {timeline} {position} {firstView} /></div>

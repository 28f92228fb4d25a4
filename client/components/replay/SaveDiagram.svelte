<script lang="ts">
  import type { Timeline } from '../../../shared/referee/timeline';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import { saveDiagram } from './diagram-file';

  let { timeline, position }: { timeline: Timeline; position: number } = $props();
</script>

<button class="small" onclick={() => saveDiagram(timeline, position)}>
  {say(DEBRIEF_WORDS).saveSvg}
</button>

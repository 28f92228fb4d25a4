<script lang="ts">
  import type { RunFile } from '../../../shared/model/run-file';
  import type { Timeline } from '../../../shared/referee/timeline';
  import CopyField from '../../controls/CopyField.svelte';
  import { downloadJson } from '../../lib/download';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import SavePictures from './SavePictures.svelte';

  interface Props {
    file: RunFile;
    timeline: Timeline;
    position: number;
    link?: string;
  }

  let { file, timeline, position, link }: Props = $props();

  const words = $derived(say(DEBRIEF_WORDS));
  const name = $derived(`ringleader-${file.scenario.algorithm}`);
</script>

<div class="row">
  <button class="small" onclick={() => downloadJson(`${name}-run.json`, file)}>
    {words.download}
  </button>
  <SavePictures {timeline} {position} firstView="diagram" />
  {#if link}<CopyField label={words.link} value={link} />{/if}
</div>

<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import { narrate } from '../../../shared/referee/narration';
  import { replayRunFile, toRunFile } from '../../../shared/referee/run';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { stepsAt } from '../../../shared/referee/timeline';
  import { sceneOf } from '../../../shared/sim/scene';
  import { language, say } from '../../lib/language.svelte';
  import { TRANSPORT_WORDS } from '../../locales/transport';
  import Network from '../network/Network.svelte';

  interface Props {
    timeline: Timeline;
    position: number;
    onpick?: (id: ProcessId) => void;
    selected?: ProcessId[];
  }

  let { timeline, position = $bindable(), onpick, selected }: Props = $props();

  const words = $derived(say(TRANSPORT_WORDS));
  const { algorithm } = $derived(timeline.table.world);
  const { length } = $derived(timeline.rows);
  const file = $derived(toRunFile(timeline.table));
  const steps = $derived(file.steps.slice(0, stepsAt(timeline, 'table', position)));
  const scene = $derived(sceneOf(replayRunFile(algorithm, { ...file, steps }).world, [], true));
  const { heading, text } = $derived(narrate(timeline, position, language()));
</script>

<div class="stack">
  <div style:height="18rem"><Network {algorithm} {scene} {onpick} {selected} /></div>
  <p role="status"><b>{heading}</b> {text}</p>
  <div class="row">
    <button onclick={() => (position = Math.max(0, position - 1))}>{words.back}</button>
    <button onclick={() => (position = Math.min(length, position + 1))}>{words.forward}</button>
    <input type="range" max={length} aria-label={words.scrubber} bind:value={position} />
  </div>
</div>

<!-- A scenario in words and a picture. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Scenario } from '../../../shared/model/scenario';
  import { sceneAtFirst } from '../../../shared/sim/scene';
  import { describeSetUp } from '../../../shared/teaching/questions/set-up-text';
  import { language, say } from '../../lib/language.svelte';
  import Network from '../network/Network.svelte';

  let { algorithm, scenario }: { algorithm: Algorithm; scenario: Scenario } = $props();

  const text = $derived(describeSetUp(algorithm, scenario, language()));
  const smallPrint = $derived([...text.clock, ...text.timing, ...text.conventions]);
  const scene = $derived(sceneAtFirst(algorithm, scenario));
  const starters = $derived(
    scenario.events?.flatMap((event) => ('start' in event ? event.start : [])),
  );
</script>

<div class="card stack">
  <div style:height="var(--picture-height, {scenario.processes.length > 8 ? 15 : 9.5}em)">
    <Network {algorithm} {scene} label={text.layout} selected={starters} />
  </div>
  {#if text.story.length > 0}<p><b>{text.story.join(' ')}</b></p>{/if}
  {#each text.lists as { label, entries } (label)}
    <p class="lists">
      {label}: {#each entries as entry (entry)}<b>{entry}</b>{/each}
    </p>
  {/each}
  <p class="muted">{say(algorithm.label)}. {smallPrint.join(' ')}</p>
</div>

<style>
  /* Where the height is limited, the picture gives way to the words. */
  div {
    min-height: 0;
  }

  .card {
    --gap: 0.3em;
    display: flex;
    flex-direction: column;
    padding: 0.4em 0.75em 0.6em;
  }

  .lists {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    font-size: var(--small-print, 0.875em);
  }

  .muted {
    font-size: var(--small-print, 0.8125em);
  }
</style>

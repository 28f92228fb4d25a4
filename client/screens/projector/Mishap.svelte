<!-- What befell a table, in words and as a picture. A cut that healed is shown as it was, too. -->
<script lang="ts">
  import { algorithmOfRun } from '../../../shared/algorithms';
  import { Scenes } from '../../../shared/drawing/scenes';
  import { soleTrack } from '../../../shared/drawing/track';
  import type { RunFile } from '../../../shared/model/run-file';
  import { describeRunOutcome } from '../../../shared/referee/findings';
  import { replayRunFile } from '../../../shared/referee/run';
  import { withoutMemory } from '../../../shared/sim/scene';
  import { describeSetUp } from '../../../shared/teaching/questions/set-up-text';
  import Network from '../../components/network/Network.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';

  let { file, table }: { file: RunFile; table?: number } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const algorithm = $derived(algorithmOfRun(file));
  const run = $derived(replayRunFile(algorithm, file));
  const pictures = $derived.by(() => {
    const scenes = new Scenes(soleTrack(run));
    const end = scenes.at(run.records.length);
    const last = { scene: end, caption: `${words.inTheEnd}: ${say(describeRunOutcome(run))}` };
    const cut = end.sides ? undefined : scenes.lastWhileCut();
    return cut ? [{ scene: cut, caption: words.whileCut }, last] : [last];
  });
</script>

<div class="mishap">
  <p>
    {#if table}<b>{say(PROGRESS_WORDS).table(table)}.</b>{/if}
    {describeSetUp(algorithm, file.scenario, language()).untimed.join(' ')}
  </p>
  <div class="pictures">
    {#each pictures as { scene, caption } (caption)}
      <figure>
        <Network {algorithm} scene={{ ...withoutMemory(scene), arrows: [] }} />
        <figcaption>{caption}</figcaption>
      </figure>
    {/each}
  </div>
</div>

<style>
  .mishap {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
  }

  .pictures {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: 1em;
  }

  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0.3em;
    border: 2px solid var(--sunken);
    border-radius: 0.6em;
  }

  figcaption {
    font-weight: 700;
    text-align: center;
  }
</style>

<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Localized } from '../../../shared/model/language';
  import type { ProcessId } from '../../../shared/model/message';
  import type { RunFile } from '../../../shared/model/run-file';
  import { replayRunFile } from '../../../shared/referee/run';
  import {
    openingPosition,
    stepsShown,
    stepsToKeep,
    timelineOf,
  } from '../../../shared/referee/timeline';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import Counts from './Counts.svelte';
  import Diagnosis from './Diagnosis.svelte';
  import Discussion from './Discussion.svelte';
  import Findings from './Findings.svelte';
  import Replay from './Replay.svelte';
  import SaveAndShare from './SaveAndShare.svelte';

  interface Props {
    algorithm: Algorithm;
    file: RunFile;
    you?: ProcessId;
    /** An index into `file.steps`. The default is the first mistake. */
    startAt?: number;
    question?: Localized;
    link?: string;
    /** Gets the number of the file's steps that the new run keeps. */
    onplayon?: (steps: number) => void;
    /** Gets the number of the file's steps that have been shown. */
    onask?: (steps: number) => void;
  }

  let props: Props = $props();

  // Each is derived by itself, so that a parent's new view with the same run does not rewind it.
  const { algorithm, file, you, startAt, question, link, onplayon, onask } = $derived(props);
  const words = $derived(say(DEBRIEF_WORDS));
  const timeline = $derived(timelineOf(replayRunFile(algorithm, file)));
  let position = $derived(openingPosition(timeline, startAt));
  let replay: Replay;
</script>

<section aria-label={words.debrief}>
  <Replay {timeline} bind:position firstView="diagram" {you} bind:this={replay}>
    {#if onplayon}
      <button title={words.playOnHelp} onclick={() => onplayon(stepsToKeep(timeline, position))}>
        {words.playOn}
      </button>
    {/if}
    {#if onask}
      {const steps = $derived(stepsShown(timeline, position))}
      <button disabled={steps >= file.steps.length} onclick={() => onask(steps)}>
        {words.askHall}
      </button>
    {/if}
  </Replay>
  <Diagnosis {timeline} />
  <Findings {timeline} {you} most={12} onseek={(wanted) => replay.seek(wanted)} />
  <Counts {timeline} />
  <Discussion {question} />
  <SaveAndShare {file} {timeline} {position} {link} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
  }
</style>

<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Localized } from '../../../shared/model/language';
  import type { ProcessId } from '../../../shared/model/message';
  import type { RunFile } from '../../../shared/model/run-file';
  import { replayRunFile } from '../../../shared/referee/run';
  import { openingPosition, stepsToKeep, timelineOf } from '../../../shared/referee/timeline';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import Counts from './Counts.svelte';
  import Diagnosis from './Diagnosis.svelte';
  import Findings from './Findings.svelte';
  import Keepsakes from './Keepsakes.svelte';
  import Replay from './Replay.svelte';

  interface Props {
    algorithm: Algorithm;
    file: RunFile;
    you?: ProcessId;
    /** An index into `file.steps`. The default is the first mistake. */
    startAt?: number;
    question?: Localized;
    link?: string;
    /** For the projector: fills its box, and obeys a clicker. */
    presenter?: boolean;
    /** Gets the number of the file's steps that the new run keeps. */
    onplayon?: (steps: number) => void;
  }

  let props: Props = $props();

  // Each is derived by itself, so that a parent's new view with the same run does not rewind it.
  const { algorithm, file, you, startAt, question, link, presenter, onplayon } = $derived(props);
  const words = $derived(say(DEBRIEF_WORDS));
  const timeline = $derived(timelineOf(replayRunFile(algorithm, file)));
  let position = $derived(openingPosition(timeline, startAt));
  const tooManyLanes = $derived(presenter && file.scenario.processes.length > 16);
  let replay: Replay;
</script>

<section class={['debrief', { presenter }]} aria-label={words.debrief}>
  <Replay
    {timeline}
    bind:position
    firstView={tooManyLanes ? 'network' : 'diagram'}
    {you}
    {presenter}
    bind:this={replay}
  >
    {#if onplayon}
      <button
        class="play-on"
        title={words.playOnHelp}
        onclick={() => onplayon(stepsToKeep(timeline, position))}
      >
        {words.playOn}
      </button>
    {/if}
  </Replay>
  <!-- On a projector it gives way to the picture while the run is stepped through. -->
  {#if !presenter || position === 0 || position === timeline.rows.length}<Diagnosis
      {timeline}
    />{/if}
  <Findings {timeline} {you} most={presenter ? 3 : 12} onseek={(wanted) => replay.seek(wanted)} />
  <Counts {timeline} brief={presenter} />
  {#if question}<p class="question"><b>{words.discuss}</b> {say(question)}</p>{/if}
  {#if !presenter}<Keepsakes {file} {timeline} {position} {link} />{/if}
</section>

<style>
  .debrief {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
  }

  .presenter {
    grid-template-rows: minmax(0, 1fr);
    gap: 0.35em;
    height: 100%;
    font-size: 0.76em;
  }

  .play-on {
    min-height: 2.5em;
  }

  .question {
    padding-left: 0.7em;
    border-left: 0.25em solid var(--announce);
  }
</style>

<!-- A replay for a hall: a large picture and one sentence, with the future hidden. -->
<script lang="ts" module>
  import type { Timeline } from '../../../shared/referee/timeline';

  /** Where a replay stands still. */
  export interface Paused {
    timeline: Timeline;
    position: number;
    /** How many of the run file's steps have been played. */
    steps: number;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { algorithmOfRun } from '../../../shared/algorithms';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import { idsUnseenAt, tracksOf } from '../../../shared/drawing/track';
  import type { Localized } from '../../../shared/model/language';
  import type { RunFile } from '../../../shared/model/run-file';
  import { narrate } from '../../../shared/referee/narration';
  import { replayRunFile } from '../../../shared/referee/run';
  import { openingPosition, stepsShown, timelineOf } from '../../../shared/referee/timeline';
  import { captionOf, captionSoFar } from '../../components/replay/captions';
  import Counts from '../../components/replay/Counts.svelte';
  import Diagnosis from '../../components/replay/Diagnosis.svelte';
  import Discussion from '../../components/replay/Discussion.svelte';
  import Explanation from '../../components/replay/Explanation.svelte';
  import Findings from '../../components/replay/Findings.svelte';
  import Legend from '../../components/replay/Legend.svelte';
  import Pane from '../../components/replay/Pane.svelte';
  import { Playback } from '../../components/replay/playback.svelte';
  import Transport from '../../components/replay/Transport.svelte';
  import type { View } from '../../components/replay/ViewSwitch.svelte';
  import ViewSwitch from '../../components/replay/ViewSwitch.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import { obeyClicker } from './clicker';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    file: RunFile;
    question?: Localized;
    /** Something else has the screen and the clicker, and the replay keeps its place. */
    covered?: boolean;
    /** More buttons for the toolbar, while the replay is not playing. */
    whilePaused?: Snippet<[Paused]>;
  }

  let props: Props = $props();

  /** A larger table opens as one network, and not as two diagrams. */
  const MOST_LANES = 10;
  /** Two diagrams of so few lanes go one above the other, where their steps line up. */
  const MOST_STACKED = 6;

  // Each is derived by itself, so that a new view with the same run does not rewind it.
  const { file, question, whilePaused } = $derived(props);
  const words = $derived(say(PROJECTOR_WORDS));
  const algorithm = $derived(algorithmOfRun(file));
  const timeline = $derived(timelineOf(replayRunFile(algorithm, file)));
  const { processes, edges, clusters } = $derived(file.scenario);
  const small = $derived(processes.length <= MOST_LANES);

  let position = $derived(openingPosition(timeline));
  let view: View = $derived(
    small && !edges && !clusters && !algorithm.pulse ? 'diagram' : 'network',
  );
  let compared = $derived(small);
  let detailed = $state(false);
  const playback = new Playback(
    () => ({ position, length: timeline.rows.length }),
    (wanted) => (position = wanted),
  );

  const tracks = $derived(tracksOf(timeline).slice(0, compared ? 2 : 1));
  const diagrams = $derived(tracks.map((track) => spaceTimeOf(track)));
  const narration = $derived(narrate(timeline, position, language()));
  const ended = $derived(position === playback.length);
  const stacked = $derived(view === 'diagram' && processes.length <= MOST_STACKED);
  const steps = $derived(stepsShown(timeline, position));

  const shortcuts = {
    v: () => (view = view === 'diagram' ? 'network' : 'diagram'),
    c: () => (compared = !compared),
    d: () => (detailed = !detailed),
  };
</script>

<svelte:document onkeydown={(event) => props.covered || obeyClicker(event, playback, shortcuts)} />

<section aria-label={say(DEBRIEF_WORDS).debrief} style:--travel={playback.travel}>
  <div class={['panes', { stacked, tall: tracks.length > 1 && !stacked && ended }]}>
    {#each tracks as track, index (track.strand)}
      <Pane
        {track}
        diagram={view === 'diagram' ? diagrams[index] : undefined}
        {position}
        {...ended ? captionOf(timeline, track, false) : captionSoFar(timeline, track)}
        hideFuture
        hiddenIds={idsUnseenAt(track, position)}
      />
    {/each}
  </div>

  <div class={{ small: detailed }}>
    <Explanation {algorithm} {narration} hushed={playback.playing} brief={!detailed} />
  </div>
  {#if detailed}
    <div class="small details">
      {#if view === 'diagram'}<Legend {diagrams} />{/if}
      <Findings {timeline} most={3} onseek={(wanted) => playback.seek(wanted)} />
      <Counts {timeline} brief />
    </div>
  {:else if ended}
    <div class="small details"><Diagnosis {timeline} /><Discussion {question} /></div>
  {/if}

  <Toolbar>
    <div class="transport"><Transport {playback} flags={detailed ? timeline.mistakes : []} /></div>
    <ViewSwitch bind:view />
    {#if timeline.diverges}
      <button aria-pressed={compared} onclick={shortcuts.c}>{words.compare}</button>
    {/if}
    <button aria-pressed={detailed} onclick={shortcuts.d}>{words.details}</button>
    {#if !playback.playing}{@render whilePaused?.({ timeline, position, steps })}{/if}
  </Toolbar>
</section>

<style>
  section {
    --caption-size: 0.85em;
    --aside-size: 1em;
    display: flex;
    flex-direction: column;
    gap: 0.2em;
  }

  .panes {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: 0.5em;
    min-height: 0;
  }

  .stacked {
    grid-auto-flow: row;
    grid-auto-rows: minmax(0, 1fr);
    gap: 0;
  }

  .panes:not(.stacked) > :global(figure + figure) {
    padding-left: 0.5em;
    border-left: 2px solid var(--line);
  }

  /* Two results may take two lines, and the pictures must stay level. */
  .tall {
    --caption-height: 2.6em;
  }

  .small {
    font-size: 0.75em;
  }

  .details {
    display: grid;
    gap: 0.3em;
  }

  .transport {
    flex-basis: 100%;
  }
</style>

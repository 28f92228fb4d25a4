<!-- A replay for a hall: a large picture and one sentence, with the future hidden. -->
<script lang="ts">
  import { algorithmOfRun } from '../../../shared/algorithms';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import { pastOf } from '../../../shared/drawing/diagram/space-time';
  import { idsUnseenAt, tracksOf } from '../../../shared/drawing/track';
  import type { Localized } from '../../../shared/model/language';
  import type { RunFile } from '../../../shared/model/run-file';
  import type { RunId } from '../../../shared/protocol';
  import { narrate } from '../../../shared/referee/narration';
  import { replayRunFile } from '../../../shared/referee/run';
  import { stepsShown, timelineOf } from '../../../shared/referee/timeline';
  import { captionOf, captionSoFar } from '../../components/replay/captions';
  import Counts from '../../components/replay/Counts.svelte';
  import Diagnosis from '../../components/replay/Diagnosis.svelte';
  import DiagramKey from '../../components/replay/DiagramKey.svelte';
  import Explanation from '../../components/replay/Explanation.svelte';
  import Findings from '../../components/replay/Findings.svelte';
  import Pane from '../../components/replay/Pane.svelte';
  import { Playback } from '../../components/replay/playback.svelte';
  import TrackNetwork from '../../components/replay/TrackNetwork.svelte';
  import Transport from '../../components/replay/Transport.svelte';
  import type { View } from '../../components/replay/views';
  import ViewSwitch from '../../components/replay/ViewSwitch.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import { REPLAY_WORDS } from '../../locales/replay';
  import AskButton from './AskButton.svelte';
  import { obeyClicker } from './clicker';
  import { remote } from './remote.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    file: RunFile;
    /** Where the lecture has the replay. */
    position: number;
    /** A run of the room's, about which the hall can be asked. */
    run?: RunId;
    /** Is shown at the end. */
    closing?: Localized;
  }

  let props: Props = $props();

  /** A larger table opens as one network, and not as two diagrams. */
  const MOST_LANES = 10;
  /** Two diagrams of so few lanes go one above the other, where their steps line up. */
  const MOST_STACKED = 6;
  /** After so many steps, the sentence on how to read a diagram leaves its room to the picture. */
  const STEPS_EXPLAINED = 2;

  // Each is derived by itself, so that a new view with the same run does not rewind it.
  const { file, run, closing, position: given } = $derived(props);
  const words = $derived(say(PROJECTOR_WORDS));
  const algorithm = $derived(algorithmOfRun(file));
  const timeline = $derived(timelineOf(replayRunFile(algorithm, file)));
  const { processes, edges, clusters } = $derived(file.scenario);
  const small = $derived(processes.length <= MOST_LANES);

  let position = $derived(Math.min(given, timeline.rows.length));
  let view: View = $derived(
    small && !edges && !clusters && !algorithm.pulse ? 'diagram' : 'network',
  );
  let compared = $derived(small);
  let detailed = $state(false);
  const playback = new Playback(
    () => ({ position, length: timeline.rows.length }),
    (wanted) =>
      remote.send ? remote.send({ type: 'seek', position: wanted }) : (position = wanted),
  );

  const tracks = $derived(tracksOf(timeline).slice(0, compared ? 2 : 1));
  const diagrams = $derived(tracks.map((track) => spaceTimeOf(track)));
  /** The key must not tell of a mistake, or of two leaders, before the picture has. */
  const diagramsSoFar = $derived(diagrams.map((diagram) => pastOf(diagram, position)));
  const narration = $derived(narrate(timeline, position, language()));
  const ended = $derived(position === playback.length);
  const stacked = $derived(
    view === 'diagram' && tracks.length > 1 && processes.length <= MOST_STACKED,
  );
  /** The picture that the hall knows stands beside the diagram, and shows how to read it. */
  const paired = $derived(view === 'diagram' && tracks.length === 1);
  const hiddenIds = $derived(
    processes.filter((id) => tracks.every((track) => idsUnseenAt(track, position).includes(id))),
  );
  const steps = $derived(stepsShown(timeline, position));

  const shortcuts = {
    v: () => (view = view === 'diagram' ? 'network' : 'diagram'),
    c: () => (compared = !compared),
    d: () => (detailed = !detailed),
  };
</script>

<svelte:document onkeydown={(event) => obeyClicker(event, playback, shortcuts)} />

<section aria-label={say(DEBRIEF_WORDS).debrief} style:--travel={playback.travel}>
  <div class={['panes', { paired, stacked, tall: tracks.length > 1 && !stacked && ended }]}>
    {#if paired && tracks[0]}
      <div class="network">
        <TrackNetwork track={tracks[0]} {position} {hiddenIds} hideMemory={!detailed} />
      </div>
    {/if}
    {#each tracks as track, index (track.strand)}
      <Pane
        {track}
        diagram={view === 'diagram' ? diagrams[index] : undefined}
        {position}
        {...ended ? captionOf(timeline, track, false) : captionSoFar(timeline, track)}
        hideFuture
        brief={!detailed}
        {hiddenIds}
      />
    {/each}
  </div>

  {#if view === 'diagram'}<div class="small">
      <DiagramKey diagrams={diagramsSoFar} brief={position > STEPS_EXPLAINED} />
    </div>{:else if algorithm.pulse && !ended}
    <p class="small muted key">{say(REPLAY_WORDS).networkKey}</p>
  {/if}
  <div class={{ small: detailed }}>
    <Explanation {algorithm} {narration} hushed={playback.playing} brief={!detailed} />
  </div>
  {#if detailed}
    <div class="small details">
      <Findings {timeline} most={3} onseek={(wanted) => playback.seek(wanted)} />
      <Counts {timeline} brief />
    </div>
  {:else if ended}
    <div class="small details">
      <Diagnosis {timeline} />
      {#if closing}<p class="closing">{say(closing)}</p>{/if}
    </div>
  {/if}
  <progress value={position} max={playback.length} aria-hidden="true"></progress>

  <Toolbar>
    <div class="transport"><Transport {playback} flags={detailed ? timeline.mistakes : []} /></div>
    <ViewSwitch bind:view />
    {#if timeline.diverges}
      <button aria-pressed={compared} onclick={shortcuts.c}>{words.compare}</button>
    {/if}
    <button aria-pressed={detailed} onclick={shortcuts.d}>{words.details}</button>
    {#if run && !playback.playing && steps < file.steps.length}
      <AskButton label={say(DEBRIEF_WORDS).askHall} command={{ type: 'ask-hall', run, steps }} />
    {/if}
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

  .paired {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  .network {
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

  .key {
    text-align: center;
  }

  .details {
    display: grid;
    gap: 0.3em;
  }

  .closing {
    padding: 0.4em 0.7em;
    border-left: 0.3em solid var(--right);
    border-radius: 0.4em;
    background: var(--right-soft);
    font-size: 1.2em;
  }

  progress {
    flex: none;
    height: 0.2em;
  }

  .transport {
    flex-basis: 100%;
  }
</style>

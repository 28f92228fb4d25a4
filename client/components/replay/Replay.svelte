<script lang="ts">
  import type { Snippet } from 'svelte';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import type { Span } from '../../../shared/drawing/diagram/space-time';
  import { tracksOf } from '../../../shared/drawing/track';
  import type { ProcessId } from '../../../shared/model/message';
  import { narrate } from '../../../shared/referee/narration';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { language } from '../../lib/language.svelte';
  import { captionOf } from './captions';
  import Explanation from './Explanation.svelte';
  import Legend from './Legend.svelte';
  import Pane from './Pane.svelte';
  import { Playback } from './playback.svelte';
  import Transport from './Transport.svelte';
  import type { View } from './views';
  import ViewSwitch from './ViewSwitch.svelte';

  interface Props {
    timeline: Timeline;
    position: number;
    firstView: View;
    /** Replaces the caption's own. */
    title?: string;
    you?: ProcessId;
    onpick?: (id: ProcessId) => void;
    selected?: ProcessId[];
    /** Drawn in the diagram besides the run's own. */
    spans?: Span[];
    /** Goes under the step's explanation. */
    notes?: Snippet;
    /** Goes beside the transport controls. */
    children?: Snippet;
  }

  let {
    timeline,
    position = $bindable(),
    firstView,
    title,
    you,
    onpick,
    selected,
    spans = [],
    notes,
    children,
  }: Props = $props();

  /** In pixels: room for two pictures side by side, and for the controls in one line. */
  const WIDE = 672;
  const ROOMY = 512;

  const playback = new Playback(
    () => ({ position, length: timeline.rows.length }),
    (wanted) => (position = wanted),
  );
  const tracks = $derived(tracksOf(timeline));
  const captions = $derived(tracks.map((track) => captionOf(timeline, track, you !== undefined)));
  const diagrams = $derived(
    tracks
      .map((track) => spaceTimeOf(track))
      .map((one) => ({ ...one, spans: [...one.spans, ...spans] })),
  );
  const narration = $derived(narrate(timeline, playback.position, language()));
  const crowded = $derived(timeline.table.world.processes.length > 8);
  let view = $derived(firstView);
  let width = $state(0);

  export function seek(wanted: number): void {
    playback.seek(wanted);
  }
</script>

<div
  class={[
    'replay',
    tracks.length > 1 ? 'pair' : 'lone',
    { narrow: width < WIDE, roomy: width >= ROOMY, crowded },
  ]}
  style:--travel={playback.travel}
>
  <div class="ruler" bind:clientWidth={width}></div>
  <div class="panes">
    {#each tracks as track, index (track.strand)}
      <Pane
        {track}
        diagram={view === 'diagram' ? diagrams[index] : undefined}
        position={playback.position}
        title={title ?? captions[index]?.title ?? ''}
        result={captions[index]?.result}
        hideFuture={playback.playing}
        laneGap={width >= ROOMY ? 46 : tracks.length > 1 ? 23 : 32}
        {you}
        {onpick}
        {selected}
        onseek={seek}
      />
    {/each}
  </div>

  <div class="key">
    {#if view === 'diagram'}<Legend {diagrams} />{/if}
    <div class="views"><ViewSwitch bind:view /></div>
  </div>

  <div class="told">
    <Explanation
      algorithm={timeline.table.world.algorithm}
      {narration}
      {notes}
      hushed={playback.playing}
    />
  </div>

  <div class="controls">
    <Transport {playback} flags={timeline.mistakes} stacked={width < ROOMY} />
    {@render children?.()}
  </div>
</div>

<style>
  .replay,
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }

  .replay {
    --network-height: clamp(18em, min(90vw, 100vh - 27em), 32em);
    position: relative;
  }

  /* The width decides the height. Measuring the replay itself would report that as a new size. */
  .ruler {
    position: absolute;
    width: 100%;
  }

  .pair:not(.narrow) .panes {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.5em;
  }

  .pair.narrow {
    --network-height: 15em;
    --caption-size: 0.9em;
  }

  .replay.crowded {
    --network-height: min(92vw, 32em);
  }

  .key,
  .controls {
    display: flex;
    gap: 0.3em 0.6em;
    align-items: center;
  }

  .views {
    margin-left: auto;
  }

  /* A lone caption has room for the view's buttons beside it. */
  .lone.roomy {
    --caption-height: 2.1em;
    --caption-indent: 12em;
  }

  .lone.roomy .views {
    position: absolute;
    top: -0.3em;
    right: 0;
  }

  .narrow :is(.key, .controls) {
    display: contents;
  }

  /* Its height changes with every step, so it goes below the buttons that a thumb is on. */
  .narrow .told {
    order: 1;
  }

  /* A phone has room for the picture, Play and the explanation, and no more. */
  .narrow .key > :global(*),
  .narrow .controls > :global(button) {
    order: 2;
  }
</style>

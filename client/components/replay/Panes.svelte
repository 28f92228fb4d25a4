<!-- Each track's picture under its caption: side by side, or stacked where there is no room. -->
<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import { captionOf } from './captions';
  import Diagram from './Diagram.svelte';
  import MovingNetwork from './MovingNetwork.svelte';
  import type { SpaceTime } from './space-time';
  import type { Track } from './track';
  import type { View } from './ViewSwitch.svelte';

  interface Props {
    timeline: Timeline;
    tracks: Track[];
    diagrams: SpaceTime[];
    view: View;
    position: number;
    playing: boolean;
    title?: string;
    you?: ProcessId;
    selected?: ProcessId[];
    onpick?: (id: ProcessId) => void;
    onseek: (position: number) => void;
  }

  let {
    timeline,
    tracks,
    diagrams,
    view,
    position,
    playing,
    title,
    you,
    selected,
    onpick,
    onseek,
  }: Props = $props();
</script>

<div class={['panes', { pair: tracks.length > 1 }]}>
  {#each tracks as track, index (track.strand)}
    {const caption = $derived(captionOf(timeline, track, you !== undefined))}
    <figure>
      <figcaption>
        <b>{title ?? caption.title}</b>
        <span class="result"><span class="dot">·</span> {caption.result}</span>
      </figcaption>
      {#if view === 'network'}
        <MovingNetwork {track} {position} {onpick} {selected} />
      {:else if diagrams[index]}
        <Diagram
          algorithm={track.run.world.algorithm}
          diagram={diagrams[index]}
          {position}
          label={say(REPLAY_WORDS).diagramOf(title ?? caption.title)}
          unfolding={playing}
          {you}
          {onseek}
        />
      {/if}
    </figure>
  {/each}
</div>

<style>
  .panes,
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .panes {
    --network-height: clamp(17em, min(100cqw, 100vh - 27em), 32em);
    gap: 0.5em 1.5em;
  }

  figure {
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.1em;
  }

  /* The dot hangs to the left of the result, and so is cut off when that starts a line. */
  figcaption {
    overflow-x: clip;
  }

  b {
    margin-right: 0.55em;
  }

  .result {
    position: relative;
    display: inline-block;
  }

  .dot {
    position: absolute;
    left: -0.55em;
  }

  @container replay (min-width: 42em) {
    .pair {
      grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
      row-gap: 0.1em;
    }

    /* The two pictures stay level when only one caption wraps. */
    .pair figure {
      grid-row: span 2;
      grid-template-rows: subgrid;
    }
  }

  @container replay (max-width: 42em) {
    .pair {
      --network-height: 15em;
      row-gap: 0.2em;
    }

    .pair figcaption {
      font-size: 0.9em;
      line-height: 1.25;
    }

    @media (max-height: 44em) {
      .pair {
        --squeeze: 0.85;
      }
    }
  }
</style>

<!-- One track's picture under its caption. -->
<script lang="ts">
  import { heightFor } from '../../../shared/drawing/diagram/frame';
  import type { SpaceTime } from '../../../shared/drawing/diagram/space-time';
  import { pastOf } from '../../../shared/drawing/diagram/space-time';
  import type { Track } from '../../../shared/drawing/track';
  import type { ProcessId } from '../../../shared/model/message';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import type { NetworkProps } from '../network/props';
  import Diagram from './Diagram.svelte';
  import TrackNetwork from './TrackNetwork.svelte';

  interface Props extends Pick<NetworkProps, 'onpick' | 'selected' | 'hiddenIds'> {
    track: Track;
    /** Without it, the pane shows the network. */
    diagram?: SpaceTime;
    position: number;
    title: string;
    result?: string;
    hideFuture: boolean;
    /** Leaves out the network's tick, and what its processes remember. */
    brief?: boolean;
    /** In sixteenths of an em. Without it, the pane fills its box. */
    laneGap?: number;
    you?: ProcessId;
    onseek?: (position: number) => void;
  }

  let props: Props = $props();

  const { track, diagram, position, title, result, hideFuture, laneGap, hiddenIds } =
    $derived(props);
  const words = $derived(say(REPLAY_WORDS));
  const tick = $derived(diagram || props.brief ? undefined : track.records[position - 1]?.tick);
  const height = $derived(
    laneGap && (diagram ? `${heightFor(diagram, laneGap) / 16}em` : 'var(--network-height)'),
  );
</script>

<figure>
  <figcaption>
    <b>{title}</b>
    {#if result}· <span>{result}</span>{/if}
  </figcaption>
  <div class="picture" style:height>
    {#if diagram}
      <Diagram
        algorithm={track.run.world.algorithm}
        diagram={hideFuture ? pastOf(diagram, position) : diagram}
        {position}
        label={words.diagramOf(title)}
        you={props.you}
        {hiddenIds}
        onseek={props.onseek}
      />
    {:else}
      <TrackNetwork
        {track}
        {position}
        {hiddenIds}
        hideMemory={props.brief}
        onpick={props.onpick}
        selected={props.selected}
      />
    {/if}
    {#if tick !== undefined}<small class="muted">{words.tick(tick)}</small>{/if}
  </div>
</figure>

<style>
  /* Side by side, two pictures stay level when only one caption wraps. */
  figure {
    display: flex;
    flex-direction: column;
    gap: 0.1em;
    justify-content: space-between;
    min-width: 0;
    min-height: 0;
  }

  figcaption {
    flex: none;
    min-height: var(--caption-height);
    padding-right: var(--caption-indent);
    font-size: var(--caption-size, 1em);
    line-height: 1.3;
  }

  span {
    display: inline-block;
  }

  .picture {
    position: relative;
    flex: 0 1 auto;
    height: 100%;
    min-height: 0;
  }

  small {
    position: absolute;
    top: 0;
    font-size: 0.75em;
  }
</style>

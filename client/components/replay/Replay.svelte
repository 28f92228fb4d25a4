<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ProcessId } from '../../../shared/model/message';
  import { narrate } from '../../../shared/referee/narration';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { language, say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import { captionOf } from './captions';
  import { obeyClicker } from './clicker';
  import Diagram from './Diagram.svelte';
  import Explanation from './Explanation.svelte';
  import Legend from './Legend.svelte';
  import MovingNetwork from './MovingNetwork.svelte';
  import { spaceTimeOf } from './space-time';
  import { tracksOf } from './track';
  import Transport from './Transport.svelte';
  import type { View } from './ViewSwitch.svelte';
  import ViewSwitch from './ViewSwitch.svelte';

  interface Props {
    timeline: Timeline;
    position: number;
    firstView: View;
    you?: ProcessId;
    presenter?: boolean;
    onpick?: (id: ProcessId) => void;
    selected?: ProcessId[];
    /** Goes beside the transport controls. */
    children?: Snippet;
  }

  let {
    timeline,
    position = $bindable(),
    firstView,
    you,
    presenter = false,
    onpick,
    selected,
    children,
  }: Props = $props();

  const STEP_MS = 1400;

  const words = $derived(say(REPLAY_WORDS));
  const { algorithm } = $derived(timeline.table.world);
  const { length } = $derived(timeline.rows);
  const tracks = $derived(tracksOf(timeline));
  const diagrams = $derived(tracks.map(spaceTimeOf));
  // The run can change under the position, and get shorter.
  const shown = $derived(Math.min(position, length));
  let view = $derived(firstView);
  let playing = $state(false);
  let speed = $state(1);

  export function seek(wanted: number): void {
    playing = false;
    position = Math.max(0, Math.min(length, wanted));
  }

  function toggle(): void {
    playing = !playing && length > 0;
    if (playing) position = shown === length ? 0 : shown + 1;
  }

  $effect(() => {
    if (shown === length) playing = false;
    if (!playing) return;
    const timer = setTimeout(() => (position = shown + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window
  onkeydown={(event) =>
    presenter && obeyClicker(event, { toggle, step: (stride) => seek(shown + stride) })}
/>

<div class={['replay', { presenter }]} style:--travel="{Math.min(0.7, 0.9 / speed)}s">
  <div class="parts">
    <div class={['panes', { pair: tracks.length > 1 }]}>
      {#each tracks as track, index (track.strand)}
        {@const { title, result } = captionOf(timeline, track, you !== undefined)}
        <figure>
          <figcaption><b>{title}</b> · <span>{result}</span></figcaption>
          {#if view === 'network'}
            <MovingNetwork {track} position={shown} {onpick} {selected} />
          {:else if diagrams[index]}
            <Diagram
              {algorithm}
              diagram={diagrams[index]}
              position={shown}
              label={words.diagramOf(title)}
              unfolding={playing}
              {you}
              onseek={seek}
            />
          {/if}
        </figure>
      {/each}
    </div>

    <div class="key">
      {#if view === 'diagram'}<Legend {diagrams} />{/if}
      {#if !presenter}<ViewSwitch bind:view />{/if}
    </div>

    <div class="told">
      <Explanation {algorithm} narration={narrate(timeline, shown, language())} hushed={playing} />
    </div>

    <div class="controls">
      <Transport
        position={shown}
        {length}
        flags={timeline.mistakes}
        {playing}
        bind:speed
        onseek={seek}
        ontoggle={toggle}
      />
      {#if presenter}<ViewSwitch bind:view />{/if}
      {@render children?.()}
    </div>
  </div>
</div>

<style>
  .replay {
    container: replay / inline-size;
  }

  .parts,
  .panes,
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }

  .panes {
    --network-height: clamp(17em, min(100cqw, 100vh - 27em), 32em);
    column-gap: 1.5em;
  }

  figure {
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.1em;
  }

  figcaption span {
    display: inline-block;
  }

  .key,
  .controls {
    display: flex;
    gap: 0.3em 0.6em;
    align-items: center;
  }

  .controls > :global(:first-child) {
    flex: 1;
  }

  .presenter .parts {
    --control-height: 2.1em;
    gap: 0.3em;
    grid-template-rows: minmax(0, 1fr);
    height: 100%;
  }

  .presenter .panes {
    --picture-height: 100%;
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
    }

    .key,
    .controls {
      display: contents;
    }

    .key > :global(div) {
      order: -1;
    }

    /* Its height changes with every step, so it goes below the buttons that a thumb is on. */
    .told {
      order: 1;
    }

    .key > :global(ul),
    .controls > :global(button) {
      order: 2;
    }
  }
</style>

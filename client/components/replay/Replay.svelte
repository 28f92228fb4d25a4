<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ProcessId } from '../../../shared/model/message';
  import { narrate } from '../../../shared/referee/narration';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { language } from '../../lib/language.svelte';
  import { obeyClicker } from './clicker';
  import Explanation from './Explanation.svelte';
  import Legend from './Legend.svelte';
  import Panes from './Panes.svelte';
  import { spaceTimeOf } from './space-time';
  import { tracksOf } from './track';
  import Transport from './Transport.svelte';
  import type { View } from './ViewSwitch.svelte';
  import ViewSwitch from './ViewSwitch.svelte';

  interface Props {
    timeline: Timeline;
    position: number;
    firstView: View;
    /** Replaces the caption's own. */
    title?: string;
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
    title,
    you,
    presenter = false,
    onpick,
    selected,
    children,
  }: Props = $props();

  const STEP_MS = 1400;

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
  <div class={['parts', { lone: tracks.length === 1 && !presenter }]}>
    <Panes
      {timeline}
      {tracks}
      {diagrams}
      {view}
      position={shown}
      {playing}
      {title}
      {you}
      {onpick}
      {selected}
      onseek={seek}
    />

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

  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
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
    --picture-height: 100%;
    --control-height: 2.1em;
    --aside-size: 1em;
    --aside-colour: var(--ink);
    gap: 0.3em;
    grid-template-rows: minmax(0, 1fr);
    height: 100%;
  }

  /* A lone caption has room for the view's buttons beside it. */
  @container replay (min-width: 32em) {
    .lone {
      position: relative;
    }

    .lone :global(figcaption) {
      min-height: 2.1em;
      padding: 0.25em 11.5em 0 0;
    }

    .lone .key > :global(div) {
      position: absolute;
      top: 0;
      right: 0;
    }
  }

  @container replay (max-width: 42em) {
    .key,
    .controls {
      display: contents;
    }

    .lone .key > :global(div) {
      order: -1;
    }

    /* Its height changes with every step, so it goes below the buttons that a thumb is on. */
    .told {
      order: 1;
    }

    /* Two stacked pictures leave no room above the explanation for the view's buttons. */
    .key > :global(*),
    .controls > :global(button) {
      order: 2;
    }
  }
</style>

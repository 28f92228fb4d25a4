<!-- Plays a shot once, tick by tick, and rests on its last frame. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Frame } from '../../../shared/teaching/stories/film';
  import { filmOf } from '../../../shared/teaching/stories/film';
  import type { Shot } from '../../../shared/teaching/stories/script';
  import Network from '../network/Network.svelte';
  import { cutOn, notesOn, OVERHANG } from './notes';

  let { shot }: { shot: Shot } = $props();

  const TRAVEL_MS = 900;
  /** For a tick in which only timers run. */
  const QUIET_MS = 600;
  /** The least room, in the drawing's own units, in which five processes can say whom they name. */
  const LEAST = { width: 325, height: 280 };

  let width = $state(0);
  let height = $state(0);
  const scale = $derived(Math.min(width / LEAST.width, height / LEAST.height) || 1);

  const film = $derived(filmOf(shot));
  let shown = $derived.by(() => {
    // The film is read with motion too, or a new one would go on from the old one's frame.
    const last = film.length - 1;
    return prefersReducedMotion.current ? last : 0;
  });
  const frame = $derived(film[shown] as Frame);
  const atEnd = $derived(shown === film.length - 1);
  const duration = $derived(frame.sends ? TRAVEL_MS : QUIET_MS);
  const secret = $derived(shot.hides?.includes('ids') ? shot.setUp.processes : []);

  $effect(() => {
    if (!film[shown + 1]) return;
    const timer = setTimeout(() => (shown += 1), duration);
    return () => clearTimeout(timer);
  });
</script>

<div class="picture" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    style:font-size="{16 * scale}px"
    style:bottom="{OVERHANG * scale}px"
    style:--travel="{duration}ms"
  >
    <Network
      algorithm={shot.setUp.rules}
      scene={{ ...frame.scene, sides: undefined }}
      highlight={shot.you}
      hiddenIds={secret.filter((id) => id !== shot.you)}
      notes={(layout) => [...cutOn(frame, layout), ...notesOn(shot, frame, atEnd, layout)]}
    />
  </div>
</div>

<style>
  .picture {
    position: relative;
    height: 100%;
  }

  .picture > div {
    position: absolute;
    inset: 0;
  }

  .picture :global(.ticket) {
    animation: sell 0.8s ease-in-out;
  }

  @keyframes sell {
    from {
      transform: var(--from);
    }
  }

  .picture :global(.timer) {
    stroke: var(--ask);
  }
</style>

<!-- A partition, made on the picture: by drawing a line across it, or by picking processes. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { allSides } from '../../../shared/model/fault';
  import type { ProcessId } from '../../../shared/model/message';
  import type { Scene } from '../../../shared/sim/scene';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import Network from '../network/Network.svelte';
  import type { Point } from './cut';
  import { sideCutOff, toggleSide } from './cut';

  interface Props {
    algorithm: Algorithm;
    scene: Scene;
    /** As a partition lists them: the other processes form one more. */
    sides: ProcessId[][];
    onchange: (sides: ProcessId[][]) => void;
  }

  let { algorithm, scene, sides, onchange }: Props = $props();

  /** A shorter stroke is a tap that slipped. */
  const SHORTEST_STROKE_PX = 24;

  let picture: HTMLElement;
  let from: Point | undefined;
  let stroke = $state.raw<{ from: Point; to: Point }>();
  let addingSide = $state(false);

  const words = $derived(say(SCENARIO_WORDS));
  const ids = $derived(scene.nodes.map(({ id }) => id));
  const every = $derived(allSides(sides, ids));
  const current = $derived(addingSide ? sides.length : Math.max(0, sides.length - 1));
  const drawn = $derived({ ...scene, arrows: [], sides: every.length > 1 ? every : undefined });

  function change(changed: ProcessId[][]): void {
    addingSide = false;
    onchange(changed);
  }

  function within(x: number, y: number): Point {
    const { left, top } = picture.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  function draw({ clientX, clientY, pointerId, buttons }: PointerEvent): void {
    const to = within(clientX, clientY);
    if (!from || !buttons || Math.hypot(to.x - from.x, to.y - from.y) < SHORTEST_STROKE_PX) return;
    picture.setPointerCapture(pointerId);
    stroke = { from, to };
  }

  function finish(): void {
    const centres = [...picture.querySelectorAll('[role="button"]')].map((process) => {
      const { x, y, width, height } = process.getBoundingClientRect();
      return within(x + width / 2, y + height / 2);
    });
    const places = new Map(ids.map((id, index) => [id, centres[index] as Point]));
    const side = stroke ? sideCutOff(places, stroke.from, stroke.to) : [];
    from = stroke = undefined;
    if (side.length > 0) change([side]);
  }
</script>

<div class="stack cut">
  <small class="muted">{words.cutHelp}</small>
  <!-- svelte-ignore a11y_no_static_element_interactions (the processes are the keyboard's way) -->
  <div
    class="picture"
    onpointerdown={({ clientX, clientY }) => (from = within(clientX, clientY))}
    onpointermove={draw}
    onpointerup={finish}
    onpointercancel={() => (from = stroke = undefined)}
    bind:this={picture}
  >
    <Network
      {algorithm}
      scene={drawn}
      label={words.cut}
      selected={sides[current] ?? []}
      onpick={(id) => change(toggleSide(sides, current, id))}
    />
    {#if stroke}
      <svg aria-hidden="true">
        <line x1={stroke.from.x} y1={stroke.from.y} x2={stroke.to.x} y2={stroke.to.y} />
      </svg>
    {/if}
  </div>
  <div class="row">
    <b aria-live="polite">
      {every.length > 1
        ? every.map((side) => side.map((id) => `P${id}`).join(', ')).join(' | ')
        : words.noCut}
    </b>
    {#if every.length > 1 && sides.flat().length < ids.length}
      <button
        type="button"
        class="small"
        aria-pressed={addingSide}
        onclick={() => (addingSide = !addingSide)}
      >
        {words.anotherSide}
      </button>
    {/if}
  </div>
</div>

<style>
  .cut {
    --gap: 0.25rem;
    flex-basis: 100%;
    grid-column: 1 / -1;
    min-width: 0;
  }

  .picture {
    position: relative;
    height: 15rem;
    border-radius: var(--radius);
    background: var(--surface);
    cursor: crosshair;
    touch-action: pinch-zoom;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke: var(--wrong);
    stroke-dasharray: 8 6;
    stroke-width: 3;
  }

  .row {
    justify-content: space-between;
  }
</style>

<script lang="ts">
  import type { Point } from '../../../shared/drawing/geometry';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { MessageKind } from '../../../shared/model/kinds';
  import type { Address } from '../../../shared/model/message';
  import { isRing } from '../../../shared/model/topology';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { colourOf, SYMBOLS } from '../kinds';
  import type { Part } from './draft';
  import { arrowBetween, leastOvalHeight, MOST_ON_OVAL, ovalPoints } from './map-layout';
  import { addressText } from './wording';

  interface Props {
    algorithm: Algorithm;
    seat: Knowledge;
    parts: Part[];
    active?: Part;
    /** Without it the map is only a picture. */
    ontoggle?: (address: Address) => void;
  }

  let { algorithm, seat, parts, active, ontoggle }: Props = $props();

  const RING_HEIGHT = 56;
  const TALL_SCREEN = 760;

  const onRing = $derived(isRing(algorithm.topology));
  const inReach = $derived(seat.neighbours ? [seat.id, ...seat.neighbours] : seat.knownIds);
  const places: readonly Address[] = $derived(onRing ? ['previous', seat.id, 'next'] : inReach);
  let screenHeight = $state(0);
  // On a short screen the rows for a message's fields take the room that the oval needs.
  const crowded = $derived(
    ontoggle &&
      !onRing &&
      screenHeight < TALL_SCREEN &&
      algorithm.kinds.some(({ fields }) => fields.length > 0),
  );
  const drawn = $derived(places.length <= MOST_ON_OVAL && !crowded);
  const leastHeight = $derived(onRing ? RING_HEIGHT : leastOvalHeight(places.length));
  let width = $state(0);
  let height = $state(0);
  const oval = $derived(ovalPoints(places.length, { width, height }));

  function pointOf(address: Address): Point {
    const index = places.indexOf(address);
    return (
      (!onRing && oval[index]) || { x: width / 2 + (index - 1) * (width / 2 - 52), y: height / 2 }
    );
  }

  /** A side's button is wider than a process, so its arrow ends sooner. */
  function targetOf(address: Address): Point {
    const { x, y } = pointOf(address);
    return { x: x + (address === 'next' ? -26 : address === 'previous' ? 26 : 0), y };
  }

  function kindsTo(address: Address): MessageKind[] {
    return algorithm.kinds.filter(({ name }) =>
      parts.some(({ kind, to }) => kind === name && to.includes(address)),
    );
  }
</script>

<svelte:window bind:innerHeight={screenHeight} />

<div
  class={drawn ? 'drawn' : 'grid'}
  style:min-height={drawn ? `${leastHeight}px` : undefined}
  bind:clientWidth={width}
  bind:clientHeight={height}
  role="group"
  aria-label={say(PLAY_WORDS).receivers}
  inert={!ontoggle}
>
  {#if drawn}
    <svg {width} {height} aria-hidden="true">
      {#if onRing}
        <line class="wire" x1="0" x2={width} y1={height / 2} y2={height / 2} />
      {/if}
      {#each places as address (address)}
        {const kinds = $derived(kindsTo(address))}
        {#each kinds as kind, index (kind.name)}
          {const lane = $derived(index - (kinds.length - 1) / 2)}
          {const { path, transform } = $derived(
            arrowBetween(pointOf(seat.id), targetOf(address), lane),
          )}
          <path d={path} {transform} style:color={colourOf(kind)} />
        {/each}
      {/each}
    </svg>
  {/if}
  {#each places as address (address)}
    {const { x, y } = $derived(pointOf(address))}
    {const kinds = $derived(kindsTo(address))}
    <div class="place" style:left="{x}px" style:top="{y}px">
      {#if address === seat.id}
        <span class="node self">
          P{seat.id}<span class="visually-hidden">({say(PLAY_WORDS).you})</span>
        </span>
      {:else}
        <button
          class={['node', { side: onRing }]}
          style:--kind={kinds[0] && colourOf(kinds[0])}
          aria-pressed={active?.to.includes(address) ?? false}
          onclick={() => ontoggle?.(address)}
        >
          {addressText(address)}
        </button>
        <span class="marks" aria-hidden="true">
          {#each kinds as kind (kind.name)}
            <span style:background={colourOf(kind)}>{SYMBOLS[kind.role]}</span>
          {/each}
        </span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .drawn {
    position: relative;
    flex: 1;
    width: min(100%, 24rem);
    max-height: 17rem;
    margin: auto;
  }

  .drawn .place {
    position: absolute;
    translate: -50% -50%;
  }

  .grid {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    justify-content: center;
    margin-block: auto;
  }

  .grid .place {
    position: relative;
    inset: auto !important;
  }

  svg {
    position: absolute;
  }

  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  .wire {
    stroke: var(--line);
    stroke-width: 2;
    stroke-dasharray: 4 4;
  }

  .node {
    display: grid;
    place-content: center;
    /* In pixels, like the map's layout: larger text must not make processes overlap. */
    min-width: 44px;
    height: 44px;
    min-height: 0;
    font-size: min(1rem, 20px);
    padding: 0;
    border: 2px solid var(--kind, var(--ink));
    border-radius: 2rem;
    font-weight: 700;
  }

  .grid .node {
    min-width: 2.4rem;
    height: 2.4rem;
    font-size: 0.8125rem;
  }

  .side {
    width: 94px;
    font-size: min(1rem, 17px);
  }

  .node[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--kind);
  }

  .self {
    background: var(--ink);
    color: var(--on-solid);
  }

  .marks {
    position: absolute;
    top: -0.2rem;
    right: -0.3rem;
    display: flex;
    pointer-events: none;
  }

  .marks span {
    width: 1rem;
    border-radius: 50%;
    color: var(--on-solid);
    font-size: 0.6rem;
    line-height: 1rem;
    text-align: center;
  }
</style>

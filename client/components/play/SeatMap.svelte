<!-- The table as one process knows it: whom it can reach, whom it names, what came and what it sends. -->
<script lang="ts">
  import type { Point } from '../../../shared/drawing/geometry';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { MessageKind } from '../../../shared/model/kinds';
  import { kindNamed } from '../../../shared/model/kinds';
  import type { Address, ProcessId } from '../../../shared/model/message';
  import { isRing } from '../../../shared/model/topology';
  import type { Knowledge, KnownInput } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { colourOf, SYMBOLS } from '../kinds';
  import Crown from './Crown.svelte';
  import type { Part } from './draft';
  import { arrowBetween, layOut, layOutRing, leastHeight } from './map-layout';
  import { addressText } from './wording';

  /** Makes the processes buttons. */
  export interface Picker {
    label: string;
    colour: string;
    picked: readonly (Address | null | undefined)[];
    withSelf?: boolean;
    onpick(address: Address): void;
  }

  interface Props {
    algorithm: Algorithm;
    seat: Knowledge;
    leader: ProcessId | null;
    /** Without one the parts have been sent, and are drawn on their way: nobody knows what arrived. */
    input?: KnownInput;
    parts: Part[];
    picker?: Picker;
  }

  let { algorithm, seat, leader, input, parts, picker }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
  const onRing = $derived(isRing(algorithm.topology));
  const places: readonly Address[] = $derived.by(() => {
    if (onRing) return ['previous', seat.id, 'next'];
    return seat.neighbours ? [seat.id, ...seat.neighbours] : seat.knownIds;
  });
  let width = $state(336);
  let height = $state(0);
  const ring = $derived(onRing ? layOutRing({ width, height }) : undefined);
  const { points, node, packed } = $derived(ring ?? layOut(places.length, { width, height }));
  const arrival = $derived(
    input?.type === 'message'
      ? { from: input.from, kind: kindNamed(algorithm, input.message.kind) }
      : undefined,
  );
  const ringing = $derived(input?.type === 'timeout');

  function pointOf(address: Address): Point {
    return points[places.indexOf(address)] ?? { x: 0, y: 0 };
  }

  function kindsTo(address: Address): MessageKind[] {
    return algorithm.kinds.filter(({ name }) =>
      parts.some(({ kind, to }) => kind === name && to.includes(address)),
    );
  }
</script>

{#snippet arrow(from: Address, to: Address, kind: MessageKind, lane: number)}
  {const { path, transform } = $derived(
    arrowBetween(pointOf(from), pointOf(to), { lane, share: input ? 1 : 0.7 }),
  )}
  <g {transform}><path class="arrow" d={path} style:color={colourOf(kind)} /></g>
{/snippet}

<div
  class={['map', { packed }]}
  style:min-height="{leastHeight(places.length, width)}px"
  style:--node="{node}px"
  style:--pick={picker?.colour}
  bind:clientWidth={width}
  bind:clientHeight={height}
  role="group"
  aria-label={picker?.label ?? words.processes}
>
  {#if !packed}
    <svg class="lines" aria-hidden="true">
      {#if ring}
        <ellipse class="wire" cx="50%" cy="50%" rx={ring.radius.x} ry={ring.radius.y} />
      {/if}
      {#each seat.neighbours ?? [] as id (id)}
        {const [from, to] = $derived([pointOf(seat.id), pointOf(id)])}
        <line class="wire" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      {/each}
      {#if arrival}
        {@render arrow(arrival.from, seat.id, arrival.kind, kindsTo(arrival.from).length && 0.5)}
      {/if}
      {#each places as address (address)}
        {#each kindsTo(address) as kind, lane (kind.name)}
          {@render arrow(seat.id, address, kind, address === arrival?.from ? lane + 0.5 : lane)}
        {/each}
      {/each}
    </svg>
  {/if}
  {#each places as address (address)}
    {const { x, y } = $derived(pointOf(address))}
    {const self = $derived(address === seat.id)}
    {const side = $derived(typeof address !== 'number')}
    {const name = $derived(addressText(address))}
    <div class={['place', { self, side, long: name.length > 3 }]} style:translate="{x}px {y}px">
      {#if self && (ringing || (!input && seat.memory?.timerSet))}<i class={['timer', { ringing }]}
        ></i>{/if}
      {#if picker && (!self || picker.withSelf)}
        <button
          class="node"
          aria-label={name}
          aria-pressed={picker.picked.includes(address)}
          onclick={() => picker.onpick(address)}
        >
          <span>{name}</span>
        </button>
      {:else}
        <b
          class="node"
          style:border-color={address === arrival?.from ? colourOf(arrival.kind) : undefined}
        >
          <span>{name}</span>
        </b>
      {/if}
      {#if self}<span class="visually-hidden">({words.you})</span>{/if}
      {#if address === leader}<Crown /><span class="visually-hidden">({words.leader})</span>{/if}
      {#if packed && !picker?.picked.includes(address)}
        <span class="marks" aria-hidden="true">
          {#each kindsTo(address) as kind (kind.name)}
            <span style:background={colourOf(kind)}>{SYMBOLS[kind.role]}</span>
          {/each}
        </span>
      {/if}
    </div>
  {/each}
  {#if leader !== null && !places.includes(leader)}
    <p class={['afar', { onRing }]}>
      <Crown /> P{leader} <span class="visually-hidden">({words.leader})</span>
    </p>
  {/if}
</div>

<style>
  .map {
    position: relative;
    flex: 1 1 0;
    font-size: 16px;
  }

  .lines {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .wire {
    fill: none;
    stroke: var(--line);
    stroke-width: 2;
  }

  ellipse {
    stroke-dasharray: 6 6;
  }

  .arrow {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linejoin: round;
    animation: shoot 0.35s ease-out;
  }

  .place {
    position: absolute;
    width: var(--node);
    height: var(--node);
    margin: calc(var(--node) / -2);
  }

  .node {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: 0;
    border: 2px solid var(--outline);
    border-radius: 50%;
    background: var(--surface);
    white-space: nowrap;
  }

  .long {
    font-size: 13px;
  }

  .packed .place {
    font-size: calc(0.33 * var(--node));
  }

  /* The name of a side is longer than an id, and goes below the process. */
  .side .node span {
    position: absolute;
    top: calc(100% + 6px);
    padding-inline: 4px;
    background: var(--paper);
    color: var(--ink);
    line-height: 1.2;
  }

  .side .node::before {
    content: '?';
    font-size: 16px;
  }

  .packed .node {
    border-color: var(--line);
  }

  .place.self .node {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--on-solid);
  }

  .map .place button.node {
    border-color: var(--pick);
    box-shadow: 0 3px 0 var(--pick);
  }

  .packed .place button.node {
    border-width: 1px;
    box-shadow: 0 1px 0 var(--pick);
  }

  .map .place button.node[aria-pressed='true'] {
    background: var(--pick);
    box-shadow: none;
    color: var(--on-solid);
  }

  .place > :global(.crown) {
    position: absolute;
    bottom: calc(100% - 0.3em);
    left: calc(50% - 0.8em);
    width: 1.6em;
    pointer-events: none;
    animation: drop 0.4s cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  .timer {
    position: absolute;
    inset: -7px;
    border: 4px solid var(--crown);
    border-left-color: transparent;
    border-radius: 50%;
    animation: turn 6s linear infinite;
  }

  .ringing {
    border-color: var(--crown);
    animation: ring 0.5s 4;
  }

  .marks {
    position: absolute;
    right: -3px;
    bottom: -3px;
    display: flex;
    pointer-events: none;
  }

  .marks span {
    width: 17px;
    border-radius: 50%;
    color: var(--on-solid);
    font-size: 10px;
    line-height: 17px;
    text-align: center;
  }

  .afar {
    position: absolute;
    right: 0;
    bottom: 0;
    font-weight: 700;
  }

  .onRing {
    right: 50%;
    bottom: 15%;
    translate: 50%;
  }

  @keyframes shoot {
    from {
      scale: 0.3 1;
    }
  }

  @keyframes drop {
    from {
      translate: 0 -1em;
      opacity: 0;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @keyframes ring {
    50% {
      scale: 1.25;
    }
  }
</style>

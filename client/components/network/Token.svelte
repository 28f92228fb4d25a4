<script lang="ts">
  import type { MessageKind } from '../../../shared/model/kinds';
  import { colourOf } from '../kinds';
  import type { Route } from './geometry';
  import { pointOn } from './geometry';
  import { CROSS, SHAPES } from './shapes';
  import { writingOn } from './writing';

  /** A message on its arrow. `size` is half its height. */
  let { route, kind, size }: { route: Route; kind: MessageKind; size: number } = $props();

  const { status } = $derived(route.arrow);
  const hollow = $derived(status === 'ghost' || status === 'lost');
  const writing = $derived(writingOn(route.arrow.message));
  const width = $derived(
    20 + writing.replaceAll(',', '').length * 9 + (writing.split(',').length - 1) * 4,
  );
  const ink = $derived(hollow ? colourOf(kind) : 'var(--on-solid)');

  function at(share: number): string {
    const { x, y } = pointOn(route.curve, route.progress * share);
    return `translate(${x}px, ${y}px)`;
  }
</script>

<g class="token" style:--start={at(0)} style:--halfway={at(0.5)} style:transform={at(1)}>
  <g transform="scale({size / 10}) translate({10 - width / 2})">
    <rect
      x="-10"
      y="-10"
      {width}
      height="20"
      rx={writing ? 6 : 10}
      fill={hollow ? 'var(--surface)' : colourOf(kind)}
      stroke={hollow ? colourOf(kind) : 'var(--paper)'}
      stroke-width="1.5"
      stroke-dasharray={status === 'ghost' ? '3 2' : undefined}
    />
    <path d={SHAPES[kind.role]} transform="scale(5.2)" fill={ink} />
    <text x={width / 2 - 4} y="4.7" fill={ink}>{writing}</text>
    {#if status === 'lost'}
      <path class="cross" d={CROSS} transform="translate({width - 11} -9) scale(3.5)" />
    {/if}
  </g>
</g>

<style>
  .token {
    animation: travel var(--travel, 0.7s) linear;
    transition: transform var(--travel, 0.7s);
  }

  text {
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }

  .cross {
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: 0.6;
  }

  @keyframes travel {
    from {
      transform: var(--start);
    }
    40% {
      transform: var(--halfway);
      animation-timing-function: ease-out;
    }
  }
</style>

<svelte:options namespace="svg" />

<!-- A message, which travels along its arrow to where it rests. -->
<script lang="ts">
  import type { Curve, Point } from '../../../shared/drawing/geometry';
  import { pointOn } from '../../../shared/drawing/geometry';
  import type { Token } from '../../../shared/drawing/network/messages';
  import Drawn from './Drawn.svelte';

  interface Props {
    token: Token;
    curve: Curve;
    tappable: boolean;
    selected: boolean;
  }

  let { token, curve, tappable, selected }: Props = $props();

  const { box, markup } = $derived(token);

  function at({ x, y }: Point): string {
    return `translate(${x}px, ${y}px)`;
  }
</script>

<g style:--start={at(curve[0])} style:--early={at(pointOn(curve, 0.2))} style:transform={at(box)}>
  {#if tappable || selected}
    <rect
      class={{ selected }}
      x={-box.width / 2 - 4}
      y={-box.height / 2 - 4}
      width={box.width + 8}
      height={box.height + 8}
      rx="11"
    />
  {/if}
  <Drawn {markup} />
</g>

<style>
  g {
    animation: travel var(--travel, 0.7s) linear;
    transition: transform var(--travel, 0.7s);
  }

  rect {
    fill: transparent;
  }

  .selected {
    fill: var(--attention);
    stroke: var(--focus);
    stroke-width: 2.5;
  }

  /* It grows as it goes, so that messages which leave together never cover each other. */
  @keyframes travel {
    from {
      opacity: 0;
      transform: var(--start) scale(0);
    }
    30% {
      opacity: 1;
      transform: var(--early) scale(0.35);
      animation-timing-function: ease-out;
    }
  }
</style>

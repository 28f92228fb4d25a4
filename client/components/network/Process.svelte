<svelte:options namespace="svg" />

<script lang="ts">
  import type { DrawnProcess } from '../../../shared/drawing/network/picture';
  import { timerRing } from '../../../shared/drawing/network/progress';
  import Drawn from './Drawn.svelte';

  interface Props {
    process: DrawnProcess;
    radius: number;
    selected: boolean;
  }

  let { process, radius, selected }: Props = $props();

  const { node, place, body, crown } = $derived(process);
  const ring = $derived(timerRing(node, radius));
</script>

<g class="process" style:transform="translate({place.x}px, {place.y}px)">
  {#if crown && !node.stale}<circle class="burst" r={radius} />{/if}
  <Drawn markup={body} />
  {#if ring}<circle class="timer" {...ring} />{/if}
  {#if selected}<circle class="selected" r={radius + 4} />{/if}
  {#if crown}<g class="crown"><Drawn markup={crown} /></g>{/if}
</g>

<style>
  .process {
    transition: transform 0.5s;
  }

  circle {
    fill: none;
  }

  .timer {
    transition: stroke-dasharray var(--travel, 0.7s) linear;
  }

  .selected {
    stroke: var(--focus);
    stroke-width: 4;
  }

  .crown {
    animation: crown 0.6s cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  .burst {
    stroke: var(--crown);
    stroke-width: 5;
    opacity: 0;
    animation: burst 0.9s ease-out;
  }

  @keyframes crown {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
    }
    to {
      transform: scale(2.6);
    }
  }
</style>

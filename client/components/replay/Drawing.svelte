<!-- Styled by attributes alone, so that it can be saved as it stands. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import { kindNamed } from '../../../shared/model/kinds';
  import Arrow from './Arrow.svelte';
  import type { Frame } from './frame';
  import Lanes from './Lanes.svelte';
  import Mark from './Mark.svelte';
  import type { Flight, SpaceTime } from './space-time';

  interface Props {
    algorithm: Algorithm;
    diagram: SpaceTime;
    frame: Frame;
    position: number;
    /** What is still to come is faint. */
    unfolding?: boolean;
    /** Draws every message, however many there are. */
    exhaustive?: boolean;
    you?: ProcessId;
  }

  let {
    algorithm,
    diagram,
    frame,
    position,
    unfolding = false,
    exhaustive = false,
    you,
  }: Props = $props();

  const MOST_FLIGHTS = 100;
  const NEAR = 16;

  /** How far its nearer end is from the step on show. */
  function distance({ from, to }: Flight): number {
    return Math.min(Math.abs(from.column - position), Math.abs(to.column - position));
  }

  function isCurrent({ from, to, status }: Flight): boolean {
    return from.column === position || (status === 'answered' && to.column === position);
  }

  const inFrame = $derived(
    diagram.flights.filter(({ from, to }) => from.column < frame.last && to.column > frame.first),
  );
  const flooded = $derived(!exhaustive && inFrame.length > MOST_FLIGHTS);
  // A flood is drawn only near the step on show, whose own messages then stand out.
  const flights = $derived.by(() => {
    if (!flooded) return inFrame;
    const near = inFrame.filter((flight) => distance(flight) <= NEAR);
    const others = near.filter((flight) => !isCurrent(flight));
    others.sort((a, b) => distance(a) - distance(b));
    return [...others.slice(0, MOST_FLIGHTS), ...near.filter(isCurrent)];
  });
  const markScale = $derived(
    Math.max(0.5, Math.min(1, frame.laneGap / 22, frame.columnWidth / 15)),
  );
  const band = $derived(Math.max(14, Math.min(30, frame.columnWidth)));
</script>

{#if position > 0}
  <rect
    x={frame.x(position) - band / 2}
    y={frame.top - 15}
    width={band}
    height={frame.bottom - frame.top + 29}
    rx="6"
    fill="var(--attention)"
    fill-opacity="0.6"
  />
{/if}
<Lanes {diagram} {frame} {you} />
{#each flights as flight (flight)}
  {const current = $derived(isCurrent(flight))}
  <Arrow
    {flight}
    {frame}
    {current}
    kind={kindNamed(algorithm, flight.message.kind)}
    faint={(flooded && !current) || (unfolding && flight.from.column > position)}
  />
{/each}
{#each diagram.marks.filter(({ column }) => frame.shows(column)) as mark (mark)}
  <g
    transform="translate({frame.x(mark.column)} {frame.y(mark.process)}) scale({markScale})"
    opacity={unfolding && mark.column >= position + 1 ? 0.22 : 1}
  >
    <Mark type={mark.type} />
  </g>
{/each}

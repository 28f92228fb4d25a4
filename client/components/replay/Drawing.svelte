<!-- Styled by attributes alone, so that it can be saved as it stands. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import { kindNamed } from '../kinds';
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
    you?: ProcessId;
  }

  let { algorithm, diagram, frame, position, unfolding = false, you }: Props = $props();

  const MOST_FLIGHTS = 160;
  const MOST_WITHOUT_FADING = 90;

  /** How far its nearer end is from the step on show. */
  function distance({ from, to }: Flight): number {
    return Math.min(Math.abs(from.column - position), Math.abs(to.column - position));
  }

  function isCurrent({ from, to, status }: Flight): boolean {
    return from.column === position || (status === 'answered' && to.column === position);
  }

  const flights = $derived.by(() => {
    const shown = diagram.flights.filter(
      ({ from, to }) => from.column < frame.last && to.column > frame.first,
    );
    // A flood is drawn only near the step on show.
    if (shown.length <= MOST_FLIGHTS || position === 0) return shown.slice(0, MOST_FLIGHTS * 10);
    return shown.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_FLIGHTS);
  });
  const crowded = $derived(position > 0 && flights.length > MOST_WITHOUT_FADING);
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
  {@const current = isCurrent(flight)}
  <Arrow
    {flight}
    {frame}
    {current}
    kind={kindNamed(algorithm, flight.message.kind)}
    faint={(crowded && !current) || (unfolding && flight.from.column > position)}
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

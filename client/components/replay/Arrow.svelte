<script lang="ts">
  import type { MessageKind } from '../../../shared/model/kinds';
  import { colourOf } from '../kinds';
  import { curveBetween, headingOf, pointOn, shaftOf } from '../network/geometry';
  import { ARROWHEAD, CROSS, SHAPES } from '../network/shapes';
  import { writingOn } from '../network/writing';
  import type { Frame } from './frame';
  import type { Flight } from './space-time';

  interface Props {
    flight: Flight;
    kind: MessageKind;
    frame: Frame;
    /** The step on show sent it, or answered it. */
    current: boolean;
    faint: boolean;
  }

  let { flight, kind, frame, current, faint }: Props = $props();

  const DASHES = { answered: undefined, lost: undefined, unanswered: '2 3', ghost: '5 4' };

  const { status, bowed } = $derived(flight);
  const [start, end] = $derived(frame.cut(flight));
  const length = $derived(Math.hypot(end.x - start.x, end.y - start.y));
  const descends = $derived(end.y > start.y);
  const scale = $derived(Math.max(0.55, Math.min(1, frame.laneGap / 24)));
  const arrives = $derived(frame.shows(flight.to.column));
  const bend = $derived(bowed ? Math.min(length * 0.3, 10 + length * 0.12) : 0);
  const curve = $derived(curveBetween(start, end, descends ? bend : -bend, 3 * scale));
  const writing = $derived(writingOn(flight.message));
  // Each is written on its own side of the line: a bow goes to the right.
  const place = $derived(
    bowed ? { x: 6, y: descends ? -3 : 12 } : { x: -6, y: descends ? 11 : -2 },
  );
  const colour = $derived(colourOf(kind));
  const opacity = $derived(faint ? 0.25 : undefined);
  // Halfway would often fall on a lane, among the marks.
  const middle = $derived.by(() => {
    const lanes = Math.round(Math.abs(end.y - start.y) / frame.laneGap);
    return pointOn(curve, lanes > 1 && lanes % 2 === 0 ? 0.5 + 0.5 / lanes : 0.48);
  });
</script>

{#if length > 6}
  <g
    stroke={colour}
    fill={status === 'ghost' ? 'var(--paper)' : colour}
    stroke-opacity={opacity}
    fill-opacity={opacity}
  >
    <path
      d={shaftOf(curve, arrives ? 9 * scale : 0)}
      fill="none"
      stroke-width={(current && status !== 'ghost' ? 2.8 : 1.5) * scale}
      stroke-dasharray={DASHES[status]}
    />
    {#if arrives}
      <path
        d={ARROWHEAD}
        transform="translate({curve[2].x} {curve[2].y}) rotate({headingOf(curve)}) scale({9 *
          scale})"
        stroke-width="0.14"
      />
      {#if status === 'lost'}
        <path
          d={CROSS}
          transform="translate({end.x} {end.y}) scale({3 * scale})"
          stroke-width="0.55"
        />
      {/if}
    {/if}
    {#if length > 20 && !faint}
      <g transform="translate({middle.x} {middle.y}) scale({scale})">
        <path d={SHAPES[kind.role]} transform="scale(3.8)" stroke-width="0.25" />
        {#if writing && (current || writing.length * 7 < Math.max(22, frame.columnWidth))}
          <g font-size="12" font-weight="700" text-anchor={place.x < 0 ? 'end' : 'start'}>
            <!-- A halo of its own, because slide programs ignore `paint-order`. -->
            <text
              x={place.x}
              y={place.y}
              stroke="var(--paper)"
              stroke-width="3"
              stroke-linejoin="round"
            >
              {writing}
            </text>
            <text x={place.x} y={place.y} stroke="none" fill={colour}>{writing}</text>
          </g>
        {/if}
      </g>
    {/if}
  </g>
{/if}

<script lang="ts">
  import type { MessageKind } from '../../../shared/model/algorithm';
  import { colourOf } from '../kinds';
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

  const DASHES = { answered: undefined, lost: undefined, unanswered: '1 4', ghost: '5 4' };

  const { status } = $derived(flight);
  const [start, end] = $derived(frame.cut(flight));
  const length = $derived(Math.hypot(end.x - start.x, end.y - start.y));
  const heading = $derived((Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI);
  const scale = $derived(Math.max(0.55, Math.min(1, frame.laneGap / 24)));
  const arrives = $derived(frame.shows(flight.to.column));
  const tip = $derived(arrives ? length - 4 * scale : length);
  const writing = $derived(writingOn(flight.message));
  const colour = $derived(colourOf(kind));
  const fill = $derived(status === 'ghost' ? 'var(--paper)' : colour);
  // Halfway would often fall on a lane, among the marks.
  const share = $derived.by(() => {
    const lanes = Math.round(Math.abs(end.y - start.y) / frame.laneGap);
    return lanes > 1 && lanes % 2 === 0 ? 0.5 - 0.5 / lanes : 0.45;
  });
  const middle = $derived({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  });
</script>

<g opacity={faint ? 0.22 : 1} stroke={colour} {fill}>
  <g transform="translate({start.x} {start.y}) rotate({heading})">
    <path
      d="M0 0H{Math.max(0, arrives ? tip - 8 * scale : tip)}"
      stroke-width={(current ? 2.8 : 1.5) * scale}
      stroke-dasharray={DASHES[status]}
      stroke-linecap="round"
    />
    {#if arrives}
      <path d={ARROWHEAD} transform="translate({tip}) scale({9 * scale})" stroke-width="0.14" />
    {/if}
  </g>
  {#if arrives && status === 'lost'}
    <path d={CROSS} transform="translate({end.x} {end.y}) scale({3 * scale})" stroke-width="0.55" />
  {/if}
  {#if length > 20}
    <g transform="translate({middle.x} {middle.y}) scale({scale})">
      <path d={SHAPES[kind.role]} transform="scale(3.8)" stroke-width="0.25" />
      {#if writing && (current || writing.length * 6 < frame.columnWidth + 12)}
        {@const y = end.y > start.y ? -2 : 11}
        <g font-size="12" font-weight="700">
          <!-- A halo of its own, because slide programs ignore `paint-order`. -->
          <text x="5" {y} stroke="var(--paper)" stroke-width="3" stroke-linejoin="round">
            {writing}
          </text>
          <text x="5" {y} stroke="none" fill={colour}>{writing}</text>
        </g>
      {/if}
    </g>
  {/if}
</g>

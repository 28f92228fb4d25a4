import type { ProcessId } from '../../model/message';
import { clamp } from '../geometry';
import type { Markup } from '../markup';
import { LINE_HEIGHT, moveTo, round, SMALL_TEXT, tag, text, widthOf } from '../markup';
import { drawCut, SHAPES } from '../shapes';
import type { Frame } from './frame';
import type { SpaceTime, Span } from './space-time';

export interface LaneOptions {
  /** The reader's own process. */
  you?: ProcessId;
  /** Keeps its label where there is no room for all. */
  acting?: ProcessId;
  hiddenIds?: readonly ProcessId[];
}

export const SPAN_STYLES = {
  down: { stroke: 'var(--outline)', 'stroke-dasharray': '3 5' },
  leads: { stroke: 'var(--announce)', 'stroke-opacity': 0.3, 'stroke-width': 8 },
  stale: {
    stroke: 'var(--outline)',
    'stroke-opacity': 0.45,
    'stroke-width': 8,
    'stroke-dasharray': '8 3',
  },
  timer: { stroke: 'var(--crown)', 'stroke-width': 6, 'stroke-linecap': 'round' },
  rivalry: { fill: 'none', stroke: 'var(--wrong)', 'stroke-width': 2 },
};

function drawPartition({ from, to, sides = [] }: Span, { lanes }: SpaceTime, frame: Frame): Markup {
  const [left, right] = [frame.x(from), frame.x(to)];
  const sideOf = (id: ProcessId): number => sides.findIndex((side) => side.includes(id));
  const cuts = lanes.slice(1).map((id, above) => {
    if (sideOf(id) === sideOf(lanes[above] as ProcessId)) return '';
    const y = frame.y(id) - frame.laneGap / 2;
    return drawCut({ x: left, y }, { x: right, y }, Math.min(3, frame.laneGap / 5));
  });
  const box = {
    x: left,
    y: frame.top - 12,
    width: right - left,
    height: frame.bottom - frame.top + 24,
  };
  return tag('rect', { ...box, rx: 4, fill: 'var(--wrong)', 'fill-opacity': 0.06 }) + cuts.join('');
}

function drawSpan(span: Span, diagram: SpaceTime, frame: Frame): Markup {
  if (span.type === 'partition') return drawPartition(span, diagram, frame);
  const [from, to] = [span.from, span.to].map((column) => round(frame.x(column)));
  const d =
    span.process === undefined
      ? `M${from} ${frame.top - 12}v-6H${to}v6`
      : `M${from} ${round(frame.y(span.process))}H${to}`;
  return tag('path', { d, ...SPAN_STYLES[span.type] });
}

/** With gaps where its process is down, and faint where the future is hidden. */
function drawLane(id: ProcessId, spans: Span[], now: number, frame: Frame, width: number): Markup {
  const y = round(frame.y(id));
  const gaps = spans
    .filter(({ type, process }) => type === 'down' && process === id)
    .map(({ from, to }) => `H${round(frame.x(from))}M${round(frame.x(to))} ${y}`);
  const end = round(frame.x(now));
  const d = `M${frame.left} ${y}${gaps.join('')}H${end}`;
  const past = tag('path', { d, stroke: 'var(--outline)', 'stroke-width': width });
  if (now >= frame.last) return past;
  return past + tag('path', { d: `M${end} ${y}H${frame.right}`, stroke: 'var(--line)' });
}

function drawLabels({ lanes, named }: SpaceTime, frame: Frame, options: LaneOptions): Markup {
  const size = clamp(frame.laneGap * 0.6, SMALL_TEXT, 15);
  const labelled: ProcessId[] = [];
  for (const id of [options.acting, options.you, ...lanes]) {
    if (id === undefined) continue;
    const isClear = (other: ProcessId): boolean =>
      Math.abs(frame.y(other) - frame.y(id)) >= size * 1.15;
    if (labelled.every(isClear)) labelled.push(id);
  }
  const labels = labelled.map((id) => {
    const y = frame.y(id);
    const own = id === options.you;
    const leader = frame.showsEnd ? named.get(id) : undefined;
    const plate = { y: y - size * 0.7, width: frame.left - 2, height: size * 1.4, rx: 5 };
    const star = { d: SHAPES.announce, transform: moveTo({ x: frame.right + 10, y }, size * 0.36) };
    const label = options.hiddenIds?.includes(id) ? '?' : `P${id}`;
    return tag(
      'g',
      { fill: 'var(--announce)' },
      own && tag('rect', { ...plate, fill: 'var(--ink)' }),
      text(label, { x: frame.left / 2 - 1, y }, size, {
        fill: own ? 'var(--on-solid)' : 'var(--ink)',
      }),
      typeof leader === 'number' &&
        tag('path', star) +
          text(`${leader}`, { x: frame.right + 17, y }, size, { 'text-anchor': 'start' }),
    );
  });
  return tag('g', { 'font-weight': 700 }, ...labels);
}

function drawTicks({ ticks }: SpaceTime, frame: Frame): Markup {
  const y = frame.size.height - (SMALL_TEXT * LINE_HEIGHT) / 2;
  let taken = frame.first > 1 ? frame.left : -Infinity;
  const written = ticks.map(({ column, tick }) => {
    const [x, half] = [frame.x(column), widthOf(`t=${tick}`, SMALL_TEXT) / 2 + 4];
    if (!frame.shows(column) || x - half < taken || x + half > frame.right + 14) return '';
    taken = x + half;
    return text(`t=${tick}`, { x, y }, SMALL_TEXT);
  });
  return tag(
    'g',
    { fill: 'var(--muted)' },
    ...written,
    frame.first > 1 && text('…', { x: frame.left / 2, y }, SMALL_TEXT),
    !frame.showsEnd && text('…', { x: frame.right + 22, y }, SMALL_TEXT),
  );
}

export function drawLanes(diagram: SpaceTime, frame: Frame, options: LaneOptions): Markup {
  const spans = diagram.spans.filter(({ from, to }) => from < frame.last && to > frame.first);
  const thin = Math.min(1.2, frame.laneGap / 12);
  return [
    ...spans.map((span) => drawSpan(span, diagram, frame)),
    ...diagram.lanes.map((id) =>
      drawLane(id, spans, diagram.now ?? Infinity, frame, id === options.you ? 2 : thin),
    ),
    drawLabels(diagram, frame, options),
    drawTicks(diagram, frame),
  ].join('');
}

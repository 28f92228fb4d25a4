import type { MessageKind } from '../model/kinds';
import type { Curve, Point } from './geometry';
import { between, distance, towards } from './geometry';
import type { Markup } from './markup';
import { moveTo, pathThrough, round, tag } from './markup';

/** The kinds' symbols as paths of radius 1, so that a drawing depends on no font. */
export const SHAPES: Record<MessageKind['role'], string> = {
  ask: 'M0-1L1 .8H-1Z',
  reply: 'M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0',
  deny: 'M-.75-.75H.75V.75H-.75Z',
  announce: 'M0-1.15L.3-.35L1.15-.3L.48 .22L.7 1.05L0 .58L-.7 1.05L-.48 .22L-1.15-.3L-.3-.35Z',
  upkeep: 'M0-1L1 0L0 1L-1 0Z',
};

export const CROSS = 'M-1-1L1 1M-1 1L1-1';

export const CROWN = 'M-1 .5L-1.15-.65L-.5-.1L0-.85L.5-.1L1.15-.65L1 .5Z';

/** Points along the x axis, with its tip at the origin. */
const ARROWHEAD = 'M0 0L-1 .45V-.45Z';

interface ArrowStyle {
  colour: string;
  width: number;
  /** The head's length; 0 for none. */
  head: number;
  hollow?: boolean;
  dashes?: string;
}

export function drawArrow([start, control, end]: Curve, style: ArrowStyle): Markup {
  const { colour, width, head, hollow, dashes } = style;
  const [from, over, neck] = [start, control, towards(end, control, head * 0.8)].map(
    ({ x, y }) => `${round(x)} ${round(y)}`,
  );
  const shaft = tag('path', {
    d: `M${from}Q${over} ${neck}`,
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-dasharray': dashes,
  });
  if (head === 0) return shaft;
  const heading = (Math.atan2(end.y - control.y, end.x - control.x) * 180) / Math.PI;
  const tip = tag('path', {
    d: ARROWHEAD,
    transform: moveTo(end, head, heading),
    fill: hollow ? 'var(--paper)' : colour,
    stroke: colour,
    'stroke-width': 0.14,
    'stroke-linejoin': 'round',
  });
  return shaft + tip;
}

/** The jagged line of a partition, level or upright. Its teeth are `depth` deep. */
export function drawCut(from: Point, to: Point, depth: number): Markup {
  const teeth = Math.max(2, Math.round(distance(from, to) / (depth * 6)));
  const points = Array.from({ length: teeth + 1 }, (_point, at) => {
    const { x, y } = between(from, to, at / teeth);
    const aside = at % 2 === 0 ? -depth : depth;
    return from.x === to.x ? { x: x + aside, y } : { x, y: y + aside };
  });
  return tag('path', {
    d: pathThrough(points),
    fill: 'none',
    stroke: 'var(--wrong)',
    'stroke-width': 1 + depth / 2,
    'stroke-dasharray': `${depth * 2} ${depth * 1.6}`,
    'stroke-linecap': 'round',
  });
}

/** Of a cluster's coordinator. Its foot is at the origin, and it is 1 high. */
export const FLAG = tag('path', {
  d: 'M0 0V-1L.85-.68L0-.36',
  fill: 'var(--crown)',
  stroke: 'var(--ink)',
  'stroke-width': 0.09,
  'stroke-linejoin': 'round',
});

export function drawCrown(stale = false): Markup {
  return tag('path', {
    d: CROWN,
    fill: stale ? 'var(--line)' : 'var(--crown)',
    stroke: 'var(--ink)',
    'stroke-width': 0.12,
    'stroke-linejoin': 'round',
  });
}

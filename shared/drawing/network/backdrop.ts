import type { ProcessId } from '../../model/message';
import { isRing } from '../../model/topology';
import type { Point } from '../geometry';
import type { Markup } from '../markup';
import { moveTo, pathThrough, tag } from '../markup';
import { drawCut } from '../shapes';
import type { Island, Layout, Shape } from './layout';

function drawOval({ oval: { box } }: Island, style: Record<string, string | number>): Markup {
  const [rx, ry] = [box.width / 2, box.height / 2].map((half) => Math.max(0.1, half));
  return tag('ellipse', { cx: box.x, cy: box.y, rx, ry, ...style });
}

function drawShore(island: Island, { radius }: Layout): Markup {
  const land = { fill: 'var(--sunken)', stroke: 'var(--sunken)' };
  return drawOval(island, { ...land, 'stroke-width': radius * 2.4 + 12 });
}

function drawTrack(island: Island, oneWay: boolean): Markup {
  const { ids, oval } = island;
  if (ids.length < 2) return '';
  const style = { fill: 'none', stroke: 'var(--outline)', 'stroke-width': 1.4, opacity: 0.7 };
  const chevrons = (oneWay ? ids : []).map((_id, at) => {
    const [here, ahead] = [0.5, 0.55].map((on) => oval.at((at + on) / ids.length)) as [
      Point,
      Point,
    ];
    const heading = (Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180) / Math.PI;
    return tag('path', { d: 'M-2-4L2 0L-2 4', transform: moveTo(here, 1, heading), ...style });
  });
  return drawOval(island, style) + chevrons.join('');
}

export function pathBetween({ places }: Layout, ends: readonly ProcessId[]): string {
  return pathThrough(ends.map((id) => places.get(id) as Point));
}

function drawEdge(layout: Layout, ends: readonly ProcessId[]): Markup {
  const [a, b] = ends.map((id) => layout.places.get(id)?.island);
  return tag('path', {
    d: pathBetween(layout, ends),
    stroke: 'var(--outline)',
    'stroke-width': 1.6,
    'stroke-dasharray': a === b ? undefined : '2 6',
  });
}

/** What the processes stand on: islands, a ring's track, a graph's edges, a partition's cut. */
export function drawBackdrop(shape: Shape, layout: Layout): Markup {
  const { islands, cuts, size } = layout;
  return [
    ...(shape.clusters && !shape.sides ? islands.map((island) => drawShore(island, layout)) : []),
    ...(isRing(shape.topology)
      ? islands.map((island) => drawTrack(island, shape.topology === 'ring'))
      : []),
    ...(shape.edges ?? []).map((ends) => drawEdge(layout, ends)),
    ...cuts.map((x) => drawCut({ x, y: 4 }, { x, y: size.height - 4 }, 5)),
  ].join('');
}

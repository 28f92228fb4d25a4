import type { Algorithm } from '../../model/algorithm';
import { idsWrittenOn, kindNamed } from '../../model/kinds';
import type { Scene, SceneNode } from '../../sim/scene';
import type { Point } from '../geometry';
import { towards } from '../geometry';
import type { Markup } from '../markup';
import { pathThrough, tag } from '../markup';
import type { Layout, Place } from './layout';

const POINTS_A_HOP = 8;

function drawReach({ id, reach = 0 }: SceneNode, layout: Layout, latest: boolean): Markup {
  const place = layout.places.get(id) as Place;
  const { ids, oval } = place.island;
  const at = ids.indexOf(id);
  const hops = Math.min(reach, ids.length / 2) - 0.08;
  // Longer arcs lie further in, and neighbours' arcs take turns, so that each can be followed.
  const depth = layout.radius * 1.25 + 6 + Math.log2(reach) * 5 + (at % 2) * 7;
  const steps = Math.ceil(hops * POINTS_A_HOP);
  const arc = Array.from({ length: 2 * steps + 1 }, (_point, step) =>
    towards(oval.at((at + hops * (step / steps - 1)) / ids.length), oval.box, depth),
  );
  const d = pathThrough(arc) + pathThrough([place, arc[steps] as Point]);
  const ends = [arc[0], arc.at(-1)] as Point[];
  return tag(
    'g',
    { stroke: 'var(--ask)', 'stroke-linejoin': 'round', opacity: latest ? 0.9 : 0.18 },
    tag('path', { d, fill: 'none', 'stroke-width': latest ? 3.5 : 2 }),
    ...ends.map(({ x, y }) => tag('circle', { cx: x, cy: y, r: 3.5, fill: 'var(--ask)' })),
  );
}

/** How far each probe that is still out may go, as an arc inside the ring. The latest stands out. */
export function drawReaches(
  algorithm: Algorithm,
  { nodes, arrows }: Scene,
  layout: Layout,
): Markup {
  const out = arrows.flatMap(({ message }) =>
    kindNamed(algorithm, message.kind).role === 'announce' ? [] : idsWrittenOn(algorithm, message),
  );
  return nodes
    .filter(({ id, reach, down }) => reach && !down && out.includes(id))
    .map((node) => drawReach(node, layout, node.id === out.at(-1)))
    .join('');
}

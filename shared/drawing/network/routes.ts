import type { Scene, SceneArrow } from '../../sim/scene';
import type { Curve, Point } from '../geometry';
import { between, curveBetween, distance, towards } from '../geometry';
import type { Layout, Place } from './layout';
import { MOST_CAPTIONED } from './layout';

export interface Route {
  arrow: SceneArrow;
  curve: Curve;
}

const LANES = 4;
const LANE_WIDTH = 18;
/** Between neighbours who stand closer than this, an arrow hops through the inside of the ring. */
const SHORTEST_ARROW = 26;

function loopAt(place: Point, radius: number, lane: number): Curve {
  const foot = (side: number): Point => ({ x: place.x + side * radius, y: place.y + radius * 0.5 });
  return [foot(-0.9), { x: place.x, y: place.y + radius * 3.5 + lane * LANE_WIDTH }, foot(0.9)];
}

/** Only a message to a neighbour follows the track. One that skips a process cuts across. */
function bendOnRing(scene: Scene, layout: Layout, arrow: SceneArrow, lane: number): number {
  const [from, to] = [arrow.from, arrow.to].map((id) => layout.places.get(id)) as [Place, Place];
  const { ids, oval } = from.island;
  const at = ids.indexOf(arrow.from);
  const hops = (ids.indexOf(arrow.to) - at + ids.length) % ids.length;
  const way = arrow.side === 'previous' ? -1 : 1;
  const aside = lane * LANE_WIDTH;
  if (distance(from, to) - 2 * layout.radius < SHORTEST_ARROW) {
    return -way * (layout.radius * (way > 0 ? 3 : 4.5) + aside);
  }
  if (hops !== (way > 0 ? 1 : ids.length - 1)) return -way * (layout.radius * 2 + aside);
  const track = 2 * distance(between(from, to, 0.5), oval.at((at + way / 2) / ids.length));
  if (scene.topology === 'ring' && way > 0) return track - 2 * aside;
  return way * track + 16 + aside;
}

/** On a crowded oval an arrow bows inwards, or it would pass through the processes between. */
function bendAcross(from: Place, to: Place, radius: number, lane: number): number {
  const aside = 14 + lane * LANE_WIDTH;
  const { ids, oval } = from.island;
  if (from.island !== to.island || ids.length <= MOST_CAPTIONED) return aside;
  const inwards = (to.y - from.y) * (oval.box.x - from.x) - (to.x - from.x) * (oval.box.y - from.y);
  return inwards > 0 ? radius * 3 + aside : -radius * 1.6 - aside;
}

function curveOf(scene: Scene, layout: Layout, arrow: SceneArrow, lane: number): Curve {
  const { places, radius, cuts } = layout;
  const [from, to] = [arrow.from, arrow.to].map((id) => places.get(id)) as [Place, Place];
  if (from === to) return loopAt(from, radius, lane);

  const crossed = cuts.filter((x) => (x - from.x) * (x - to.x) < 0);
  const cut = crossed.at(from.x < to.x ? 0 : -1);
  if (cut !== undefined && arrow.status === 'lost') {
    const end = between(from, to, (cut - from.x) / (to.x - from.x));
    const start = towards(from, end, radius + 3);
    return [start, between(start, end, 0.5), towards(end, start, 6)];
  }
  const onRing = arrow.side !== undefined && from.island === to.island;
  const bend = onRing
    ? bendOnRing(scene, layout, arrow, lane)
    : scene.edges
      ? 20 + lane * LANE_WIDTH
      : bendAcross(from, to, radius, lane);
  return curveBetween(from, to, bend, radius + 3);
}

/** Every arrow bows to its own left, so opposite ones never meet; parallel ones take lanes. */
export function routesOf(scene: Scene, layout: Layout): Route[] {
  const taken = new Map<string, number>();
  return scene.arrows.map((arrow) => {
    const link = `${arrow.from}>${arrow.to}`;
    const lane = (taken.get(link) ?? 0) % LANES;
    taken.set(link, lane + 1);
    return { arrow, curve: curveOf(scene, layout, arrow, lane) };
  });
}

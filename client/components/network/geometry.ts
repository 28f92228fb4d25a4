import type { ProcessId } from '../../../shared/model/message';
import type { Scene, SceneArrow, SceneNode } from '../../../shared/sim/scene';

export interface Point {
  x: number;
  y: number;
}

/** The processes stand on a circle of this radius around the origin, the first at the top. */
export const CIRCLE = 100;

const LANES = 4;
const LANE_WIDTH = 17;
/** How far along its arrow a message rests. */
const PROGRESS: Record<SceneArrow['status'], number> = {
  'in-flight': 0.35,
  waiting: 0.62,
  ghost: 0.5,
  lost: 0.62,
};

export function placeOf(position: number, count: number): Point {
  const angle = (2 * Math.PI * position) / count;
  return { x: CIRCLE * Math.sin(angle), y: -CIRCLE * Math.cos(angle) };
}

export function nodeRadius(count: number, onRing: boolean): number {
  // A ring's messages travel between neighbours, so they need the room.
  const share = onRing && count <= 16 ? 0.46 : 0.72;
  return Math.min(21, CIRCLE * Math.sin(Math.PI / Math.max(count, 2)) * share);
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function towards(from: Point, to: Point, distance: number): Point {
  return between(from, to, distance / Math.hypot(to.x - from.x, to.y - from.y));
}

/** A quadratic curve: its start, its control point and its end. */
type Curve = [Point, Point, Point];

/** Of an arrowhead at the curve's end, in degrees. */
export function headingOf([, control, end]: Curve): number {
  return (Math.atan2(end.y - control.y, end.x - control.x) * 180) / Math.PI;
}

/** Stops short of the end, where an arrowhead takes over. */
export function shaftOf([start, control, end]: Curve, headSize: number): string {
  const neck = towards(end, control, headSize * 0.8);
  return `M${start.x} ${start.y}Q${control.x} ${control.y} ${neck.x} ${neck.y}`;
}

export function pointOn([start, control, end]: Curve, share: number): Point {
  return between(between(start, control, share), between(control, end, share), share);
}

/** A positive `bend` bows to the traveller's left, which going clockwise is outwards. */
export function curveBetween(from: Point, to: Point, bend: number, radius: number): Curve {
  const middle = between(from, to, 0.5);
  const left = { x: middle.x + to.y - from.y, y: middle.y - to.x + from.x };
  const control = towards(middle, left, bend);
  return [towards(from, control, radius), control, towards(to, control, radius + 1)];
}

function loopAt(place: Point, radius: number, lane: number): Curve {
  const origin = { x: 0, y: 0 };
  const inner = towards(place, origin, radius * 0.75);
  const across = { x: inner.x - place.y, y: inner.y + place.x };
  const control = towards(place, origin, radius + 80 + lane * LANE_WIDTH * 2);
  return [towards(inner, across, radius * 0.7), control, towards(inner, across, -radius * 0.7)];
}

export interface Route {
  arrow: SceneArrow;
  curve: Curve;
  path: string;
  heading: number;
  progress: number;
}

/** Every arrow bows to its own left, so opposite ones never meet; parallel ones take lanes. */
export function routesOf({ nodes, arrows }: Scene, onRing: boolean, headSize: number): Route[] {
  const count = nodes.length;
  const radius = nodeRadius(count, onRing);
  const positions = new Map<ProcessId, number>(nodes.map(({ id }, position) => [id, position]));
  const taken = new Map<string, number>();
  const alongCircle = Math.min(CIRCLE, 2 * CIRCLE * (1 - Math.cos(Math.PI / count)));

  return arrows.map((arrow) => {
    const [from, to] = [positions.get(arrow.from) ?? 0, positions.get(arrow.to) ?? 0];
    const link = `${from}>${to}`;
    const lane = (taken.get(link) ?? 0) % LANES;
    taken.set(link, lane + 1);

    let bend = 11 + lane * LANE_WIDTH;
    if (onRing) {
      // Only a message to the next process follows the track. Others cut across the ring.
      const hops = (to - from + count) % count;
      const outwards = hops <= count / 2 ? 1 : -1;
      bend = hops === 1 ? alongCircle - lane * LANE_WIDTH * 2.2 : -outwards * bend * 2;
    }
    const curve =
      from === to
        ? loopAt(placeOf(from, count), radius, lane)
        : curveBetween(placeOf(from, count), placeOf(to, count), bend, radius);

    return {
      arrow,
      curve,
      path: shaftOf(curve, headSize),
      heading: headingOf(curve),
      progress: onRing ? 0.45 : PROGRESS[arrow.status] - (lane % 2) * 0.2,
    };
  });
}

/** A path along the circle from each process to the next, wherever the two share a cluster. */
export function clusterArcs({ nodes, clusters = [] }: Scene): string {
  const arcs = nodes.flatMap(({ id }, position) => {
    const next = nodes[(position + 1) % nodes.length] as SceneNode;
    if (!clusters.some((members) => members.includes(id) && members.includes(next.id))) return [];
    const [from, to] = [placeOf(position, nodes.length), placeOf(position + 1, nodes.length)];
    return `M${from.x} ${from.y}A${CIRCLE} ${CIRCLE} 0 0 1 ${to.x} ${to.y}`;
  });
  return arcs.join('');
}

import type { ProcessId } from '../../../shared/model/message';

export interface Point {
  x: number;
  y: number;
}

/** Moves a process to the side at `index`, or if it is there, back among those not listed. */
export function toggleSide(sides: ProcessId[][], index: number, id: ProcessId): ProcessId[][] {
  const others = sides.map((side) => side.filter((other) => other !== id));
  if (!sides[index]?.includes(id)) others[index] = [...(others[index] ?? []), id];
  return others.filter((side) => side.length > 0);
}

/** The smaller of the two sides into which the line through `from` and `to` parts the places. */
export function sideCutOff(places: Map<ProcessId, Point>, from: Point, to: Point): ProcessId[] {
  const isLeft = ({ x, y }: Point): boolean =>
    (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x);
  const side = (left: boolean): ProcessId[] =>
    [...places].filter(([, place]) => isLeft(place) === left).map(([id]) => id);
  return side(2 * side(true).length <= places.size);
}

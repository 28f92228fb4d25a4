import type { Point, Size } from '../../../shared/drawing/geometry';
import { distance } from '../../../shared/drawing/geometry';

/** In pixels, like all of the map: larger text must not make processes overlap. */
const NODE = 46;
/** The least that a process takes up, with its gap, at the largest tables. */
const CELL = 33;
/** Room above a process for its crown. */
const CROWN = 12;
const MARGIN = NODE / 2 + CROWN;
/** Between neighbours' centres, so that an arrow fits. */
const LEAST_APART = NODE + 22;

/** With more, an arrow to one process would brush the next. */
const MOST_ON_OVAL = 8;

export interface MapLayout {
  points: Point[];
  /** The diameter of a process. */
  node: number;
  /** The processes stand in rows, which leave no room for arrows. */
  packed?: boolean;
}

export function leastHeight(count: number, width: number): number {
  const columns = Math.max(1, Math.floor(width / CELL));
  return Math.max(2 * MARGIN + CROWN, Math.ceil(count / columns) * CELL + CROWN);
}

/** As few rows as make the processes their largest. */
function rows(count: number, { width, height }: Size): MapLayout {
  const cellIn = (rowCount: number): number =>
    Math.min(width / Math.ceil(count / rowCount), (height - CROWN) / rowCount, NODE + 10);
  let rowCount = 1;
  for (let more = 2; more <= count; more++) if (cellIn(more) > cellIn(rowCount)) rowCount = more;
  const [cell, columns] = [cellIn(rowCount), Math.ceil(count / rowCount)];
  const points = Array.from({ length: count }, (_, index) => ({
    x: width / 2 + ((index % columns) - (columns - 1) / 2) * cell,
    y: (height + CROWN) / 2 + (Math.floor(index / columns) - (rowCount - 1) / 2) * cell,
  }));
  return { points, node: Math.min(NODE, 0.92 * cell), packed: true };
}

/** Clockwise from the top, stretched to fill the box. */
function oval(count: number, { width, height }: Size): Point[] {
  // The box is wider than tall. Half a step keeps two neighbours from sharing its narrow end.
  const turn = count % 4 === 2 ? -0.5 : 0;
  const angles = Array.from({ length: count }, (_, at) => (2 * Math.PI * (at + turn)) / count);
  const depths = angles.map((angle) => -Math.cos(angle));
  const [top, bottom] = [Math.min(...depths), Math.max(...depths)];
  const across = Math.min(width / 2 - MARGIN, Math.max(0.55 * height, 125));
  const down = Math.min(height - 2 * MARGIN + 6, across * (bottom - top));
  return angles.map((angle) => ({
    x: width / 2 + across * Math.sin(angle),
    y: (height - down) / 2 + 3 + (down * (-Math.cos(angle) - top)) / (bottom - top || 1),
  }));
}

/** An oval if the box has room for one, and otherwise rows. */
export function layOut(count: number, box: Size): MapLayout {
  const points = oval(count, box);
  const isRoomy =
    count <= MOST_ON_OVAL &&
    points.every((point, index) =>
      points.slice(0, index).every((other) => distance(point, other) >= LEAST_APART),
    );
  return isRoomy ? { points, node: NODE } : rows(count, box);
}

/** The previous process, the player's own and the next, along the top of a ring with this radius. */
export function layOutRing({ width, height }: Size): MapLayout & { radius: Point } {
  const radius = { x: Math.min(width / 2 - MARGIN, 130), y: Math.min(height / 2 - MARGIN, 110) };
  const points = [-1.2, 0, 1.2].map((angle) => ({
    x: width / 2 + radius.x * Math.sin(angle),
    y: height / 2 - radius.y * Math.cos(angle),
  }));
  return { points, node: NODE, radius };
}

/** An arrow drawn along the x axis. It keeps to its left, so that a reply runs beside it. */
export function arrowBetween(
  from: Point,
  to: Point,
  { lane, share }: { lane: number; share: number },
): { path: string; transform: string } {
  const start = NODE / 2 + 2;
  const tip = start + Math.max(14, share * (distance(from, to) - 2 * start - 2));
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return {
    path: `M${start} 0H${tip - 9}m0 -4l8 4l-8 4z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees}) translate(0 ${-lane * 12})`,
  };
}

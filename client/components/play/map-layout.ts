import type { Point, Size } from '../../../shared/drawing/geometry';

const NODE_RADIUS = 22;

/** More processes than this would overlap on the oval, and go in a grid. */
export const MOST_ON_OVAL = 8;

/** The height in pixels at which that many processes still leave room for arrows. */
export function leastOvalHeight(count: number): number {
  return count <= 6 ? 132 : 168;
}

/** Clockwise from the top, stretched to fill the map. */
export function ovalPoints(count: number, { width, height }: Size): Point[] {
  // The map is wider than tall. Half a step keeps two neighbours from sharing its narrow end.
  const turn = count % 4 === 2 ? -0.5 : 0;
  const angles = Array.from(
    { length: count },
    (_, index) => (2 * Math.PI * (index + turn)) / count,
  );
  const depths = angles.map((angle) => -Math.cos(angle));
  const [top, bottom] = [Math.min(...depths), Math.max(...depths)];
  const margin = NODE_RADIUS + 3;
  return angles.map((angle) => ({
    x: width / 2 + 0.39 * width * Math.sin(angle),
    y:
      count <= 2
        ? height / 2
        : margin + ((height - 2 * margin) * (-Math.cos(angle) - top)) / (bottom - top),
  }));
}

/** An arrow from rim to rim, drawn along the x axis. Lanes keep several kinds apart. */
export function arrowBetween(
  from: Point,
  to: Point,
  lane: number,
): { path: string; transform: string } {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - NODE_RADIUS - 2;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return {
    path: `M${NODE_RADIUS} 0H${tip - 8}m0 -3.5l7 3.5l-7 3.5z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees}) translate(0 ${lane * 9})`,
  };
}

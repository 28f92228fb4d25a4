export interface Point {
  x: number;
  y: number;
}

export const MAP = { width: 336, height: 168, radius: 22 };

/** More processes than this would overlap on the oval, and go in a grid. */
export const MOST_ON_OVAL = 8;

/** Clockwise from the top, as on the projector. */
export function ovalPoint(index: number, count: number): Point {
  const angle = (2 * Math.PI * index) / count;
  const margin = MAP.radius + 2;
  return {
    x: MAP.width / 2 + 0.36 * MAP.width * Math.sin(angle),
    y: MAP.height / 2 - (MAP.height / 2 - margin) * Math.cos(angle),
  };
}

/** An arrow from rim to rim, drawn along the x axis. Lanes keep several kinds apart. */
export function arrowBetween(
  from: Point,
  to: Point,
  lane: number,
): { path: string; transform: string } {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - MAP.radius - 2;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return {
    path: `M${MAP.radius} 0H${tip - 8}m0 -3.5l7 3.5l-7 3.5z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees}) translate(0 ${lane * 9})`,
  };
}

import type { Box, Point } from '../geometry';
import { between, distance } from '../geometry';

const SAMPLES = 96;

/** An ellipse, measured by its length, so that processes stand evenly along it. */
export class Oval {
  private readonly points: Point[] = [];
  private readonly lengths: number[] = [];

  /** It runs clockwise from the top, or from the left. */
  constructor(
    readonly box: Box,
    fromLeft = false,
  ) {
    for (let sample = 0; sample <= SAMPLES; sample += 1) {
      const angle = 2 * Math.PI * (sample / SAMPLES - (fromLeft ? 0.25 : 0));
      const point = {
        x: box.x + (box.width / 2) * Math.sin(angle),
        y: box.y - (box.height / 2) * Math.cos(angle),
      };
      this.lengths.push((this.lengths.at(-1) ?? 0) + distance(this.points.at(-1) ?? point, point));
      this.points.push(point);
    }
  }

  /** The point that is `share` of the way round. */
  at(share: number): Point {
    const length = (share - Math.floor(share)) * (this.lengths.at(-1) as number);
    const next = this.lengths.findIndex((reached) => reached > length);
    if (next < 1) return this.points[0] as Point;
    const [from, to] = this.lengths.slice(next - 1) as [number, number];
    const [start, end] = this.points.slice(next - 1) as [Point, Point];
    return between(start, end, (length - from) / (to - from));
  }
}

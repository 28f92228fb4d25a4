import type { Box, Point, Size } from './geometry';
import { clamp, overlap } from './geometry';

/** Hands out room in a picture, so that nothing written lies on anything else. */
export class FreeSpace {
  private readonly taken: Box[] = [];

  constructor(private readonly bounds: Size) {}

  take(box: Box): Box {
    this.taken.push(box);
    return box;
  }

  /** Takes the first of the spots that is free, after moving it inside the picture. */
  find({ width, height }: Size, spots: readonly Point[]): Box | undefined {
    for (const spot of spots) {
      const x = clamp(spot.x, width / 2, this.bounds.width - width / 2);
      const y = clamp(spot.y, height / 2, this.bounds.height - height / 2);
      const box = { x, y, width, height };
      if (!this.taken.some((other) => overlap(box, other))) return this.take(box);
    }
    return undefined;
  }
}

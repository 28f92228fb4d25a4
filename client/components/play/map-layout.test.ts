import { expect, test } from 'vitest';
import { distance } from '../../../shared/drawing/geometry';
import { layOut, leastHeight } from './map-layout';

test.each([296, 336, 424])('at a width of %i, 2 to 30 processes can each be tapped', (width) => {
  for (let count = 2; count <= 30; count++) {
    for (let height = leastHeight(count, width); height < 420; height += 23) {
      const { points, node } = layOut(count, { width, height });
      const margins = points.flatMap(({ x, y }) => [x, y, width - x, height - y]);
      const gaps = points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b)));
      expect(node).toBeGreaterThanOrEqual(30);
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(node / 2);
      expect(Math.min(...gaps)).toBeGreaterThan(node);
    }
  }
});

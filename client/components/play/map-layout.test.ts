import { expect, it } from 'vitest';
import { leastOvalHeight, ovalPoints } from './map-layout';

it.each([2, 3, 4, 5, 6, 7, 8])('%i processes fit the smallest map, with room between', (count) => {
  const size = { width: 336, height: leastOvalHeight(count) };
  const points = ovalPoints(count, size);
  for (const point of points) {
    const { x, y } = point;
    expect(Math.min(x, y, size.width - x, size.height - y)).toBeGreaterThanOrEqual(22);
    for (const other of points.filter((other) => other !== point)) {
      expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(54);
    }
  }
});

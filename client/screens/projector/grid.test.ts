import { expect, it } from 'vitest';
import { fitGrid } from './grid';

it('fits any number of tables in the box, and uses most of it for a large hall', () => {
  const box = { width: 470, height: 300 };
  for (let count = 1; count <= 400; count++) {
    const { columns, cellHeight } = fitGrid(count, box, 60);
    const height = Math.ceil(count / columns) * cellHeight;
    expect(height).toBeLessThanOrEqual(box.height + 1e-9);
    expect(box.width / columns).toBeGreaterThan(cellHeight);
    if (count > 30) expect(height).toBeGreaterThan(0.8 * box.height);
  }
});

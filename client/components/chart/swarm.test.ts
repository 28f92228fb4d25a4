import fc from 'fast-check';
import { expect, test } from 'vitest';
import { swarmOf } from './swarm';

const pointsOf = (totals) => totals.map((total, at) => ({ run: `${at}`, table: at + 1, total }));
const yOf = (total) => 20 - total / 2;

test('names each table while they fit, and then counts them', () => {
  const texts = (totals) => swarmOf(pointsOf(totals), yOf, 9).map(({ labels }) => labels.join(' '));
  expect(texts([20, 20, 20])).toEqual(['1', '2', '3']);
  expect(texts([...Array(6).fill(20), 30])).toEqual(['1 2 3 4 5 6', '7']);
  expect(texts([...Array(30).fill(20), 25])).toEqual(['×30', '31']);
});

test('shows every run once, at its true height, with none on top of another', () => {
  const totals = fc.array(fc.integer({ min: 0, max: 40 }), { maxLength: 40 });
  fc.assert(
    fc.property(totals, fc.integer({ min: 2, max: 12 }), (counts, width) => {
      const markers = swarmOf(pointsOf(counts), yOf, width);
      expect(markers.flatMap(({ points }) => points)).toHaveLength(counts.length);
      for (const a of markers) {
        for (const { total } of a.points) expect(a.y).toBe(yOf(total));
        const under = markers.filter(
          (b) =>
            Math.abs(a.offset - b.offset) < (a.width + b.width) / 2 &&
            Math.abs(a.y - b.y) < (a.height + b.height) / 2,
        );
        expect(under).toEqual([a]);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

import { expect, test } from 'vitest';
import { rotatedIds, splitEvenly } from './seats';

const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

test('a class of any size is split evenly, with nobody alone', () => {
  for (let size = 2; size <= 12; size += 1) {
    for (let students = 2; students <= 210; students += 1) {
      const groups = splitEvenly(upTo(students), size);
      const sizes = groups.map(({ length }) => length);
      expect(groups.flat().join()).toBe(upTo(students).join());
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(3, size));
    }
  }
});

test.each([2, 3, 4, 5, 6, 8, 12])('all of %i sit in each half within four turns', (size) => {
  const turns = [0, 1, 2, 3].map((turn) => rotatedIds(upTo(size), size, turn));
  for (const index of upTo(size).keys()) {
    const held = turns.map((turn) => turn[index]);
    expect(Math.min(...held)).toBeLessThanOrEqual(size / 2);
    expect(Math.max(...held)).toBeGreaterThan(size / 2);
  }
});

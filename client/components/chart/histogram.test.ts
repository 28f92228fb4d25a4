import { expect, test } from 'vitest';
import { axisEnd, binsOf, medianOf } from './histogram';

test('a wild guess is counted at the end of the axis, and does not stretch it', () => {
  const guesses = [12, 12, 29, 9999];
  const end = axisEnd([29], guesses);
  expect(end).toBe(32);
  expect(binsOf(guesses, end)).toEqual([
    { at: 12, count: 2, beyond: false },
    { at: 29, count: 1, beyond: false },
    { at: 32, count: 1, beyond: true },
  ]);
});

test('close values share a bar on a long axis', () => {
  expect(binsOf([100, 104, 300], 360).map(({ at }) => at)).toEqual([102, 300]);
});

test('the median lies half way between two middle values', () => {
  expect([[], [7], [30, 4, 100, 9], [25, 35, 25, 35]].map(medianOf)).toEqual([0, 7, 19.5, 30]);
});

import { describe, expect, test } from 'vitest';
import { costOf, measure, measureAll, sizesUpTo } from './measure';
import { measureOvertaking } from './overtaking';
import { STUDIES, STUDY_NAMES } from './studies';

const SIZES = [3, 4, 7, 16, 40];
const sizesOf = (name) => SIZES.filter((size) => size <= (STUDIES[name].largest ?? size));

function permutations(items) {
  if (items.length <= 1) return [items];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

describe('measured points', () => {
  test.each([
    ['bully', 'worst', 'messages', (n) => n * n - n - 1],
    ['bully', 'best', 'messages', (n) => n - 1],
    ['bully', 'worst', 'ticks', () => 4],
    ['bully', 'best', 'ticks', () => 3],
    ['bully-coulouris', 'worst', 'messages', (n) => n * n - n - 2],
    ['bully-coulouris', 'best', 'messages', (n) => n - 2],
    ['bully-coulouris', 'best', 'ticks', () => 1],
    ['bully-coulouris', 'worst', 'ticks', () => 4],
    ['ring-chang-roberts', 'worst', 'messages', (n) => (n * (n + 1)) / 2 + n],
    ['ring-chang-roberts', 'worst', 'ticks', (n) => 2 * n],
    ['ring-list', 'worst', 'messages', (n) => 2 * n],
    ['echo', 'best', 'messages', (n) => 3 * (n - 1)],
    ['echo', 'worst', 'messages', (n) => 2 * n * (n - 1) - n + 1],
    ['raft', 'best', 'elections', (n) => 2 * (n - 1)],
    ['raft', 'worst', 'elections', (n) => 2 * n * (n - 1) + 2 * (n - 1)],
  ])('%s, %s case: %s', (name, which, quantity, formula) => {
    const measured = sizesOf(name).map((size) => measure(name, size, 1, 1)[which][quantity]);
    expect(measured).toEqual(sizesOf(name).map(formula));
  });

  test('between them, the two Bully variants reach both of the curves', () => {
    const [worst, best] = STUDIES.bully.curves.messages;
    expect(measure('bully', 9, 1, 1).worst.messages).toBe(worst.at(9));
    expect(measure('bully-coulouris', 9, 1, 1).best.messages).toBe(best.at(9));
  });

  test.each(['ring', 'ring-chang-roberts', 'ring-list', 'echo', 'raft'])(
    '%s lies on its curves',
    (name) => {
      const hasMean = Object.values(STUDIES[name].curves)
        .flat()
        .some(({ of }) => of === 'mean');
      for (const size of sizesOf(name)) {
        const measured = measure(name, size, hasMean ? 400 : 1, 1);
        for (const [quantity, curves] of Object.entries(STUDIES[name].curves)) {
          for (const curve of curves) {
            const error = Math.abs(measured[curve.of][quantity] / curve.at(size) - 1);
            expect(error, curve.formula).toBeLessThanOrEqual(curve.of === 'mean' ? 0.03 : 0);
          }
        }
      }
    },
  );
});

test('Hirschberg-Sinclair’s hard order costs more than the mean, and less than the bound', () => {
  const [bound] = STUDIES['hirschberg-sinclair'].curves.messages;
  for (const size of SIZES.slice(1)) {
    const { best, mean, worst } = measure('hirschberg-sinclair', size, 10, 1);
    const costs = [best.messages, mean.messages, worst.messages, bound.at(size)];
    expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  }
});

test('Hirschberg-Sinclair overtakes Chang-Roberts’ worst case at 21, and in a hard order at 39', () => {
  const { lines, findings } = measureOvertaking();
  expect(lines[0].points.at(-1)).toEqual({ x: 64, y: (64 * 65) / 2 + 64 });
  expect(findings.map(({ en }) => /N = (\d+)/.exec(en)[1])).toEqual(['21', '39']);
});

describe('over every arrangement of six processes', () => {
  const ids = [1, 2, 3, 4, 5, 6];
  const notices = ids.slice(0, -1).map((id) => ({ processes: ids, starters: [id], down: [6] }));
  const rings = (starters) =>
    permutations(ids).map((processes) => ({ processes, starters: processes.slice(0, starters) }));
  const arrangements = {
    bully: notices,
    'bully-coulouris': notices,
    ring: rings(1),
    'ring-chang-roberts': rings(6),
    'ring-list': rings(1),
  };

  test.each(Object.keys(arrangements))(
    '%s has the best, worst and mean that are charted',
    (name) => {
      const { best, worst, mean } = measure(name, 6, 2000, 1);
      const costs = arrangements[name].map((arrangement) => costOf(STUDIES[name], arrangement));
      for (const quantity of ['messages', 'ticks']) {
        const values = costs.map((cost) => cost[quantity]);
        const trueMean = values.reduce((sum, value) => sum + value) / values.length;
        expect(best[quantity]).toBe(Math.min(...values));
        expect(worst[quantity]).toBe(Math.max(...values));
        expect(mean[quantity] / trueMean).toBeCloseTo(1, 1);
      }
    },
  );
});

test('sizes are few, start small and end on the largest', () => {
  expect(sizesUpTo(10)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
  expect(sizesUpTo(30)).toEqual([3, 6, 9, 12, 15, 18, 21, 24, 27, 30]);
});

test('progress rises with every run, and the seed decides the result', () => {
  const request = { largest: 6, samples: 5, seed: 3 };
  const reports = [];
  const result = measureAll(request, (progress) => reports.push(progress));
  const fractions = reports.map(({ fraction }) => fraction);
  expect(new Set(fractions).size).toBe(4 * STUDY_NAMES.length * 5);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toEqual({ fraction: 1, measurements: result.slice(0, -1) });
  expect(measureAll(request)).toEqual(result);
  expect(measureAll({ ...request, seed: 4 })).not.toEqual(result);
});

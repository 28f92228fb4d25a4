import { expect, test } from 'vitest';
import { randomGraph, SHAPE_NAMES, shapedGraph } from './graph-shapes';
import { seededRandom } from './random';

const idsUpTo = (size) => Array.from({ length: size }, (_, index) => 3 * index + 1);

function expectSimpleAndConnected(ids, edges) {
  const reached = new Set([ids[0]]);
  for (const id of reached) {
    for (const edge of edges) if (edge.includes(id)) edge.forEach((end) => reached.add(end));
  }
  expect([...reached].sort()).toEqual([...ids].sort());
  expect(edges.filter(([a, b]) => a === b)).toEqual([]);
  expect(new Set(edges.map((edge) => [...edge].sort().join())).size).toBe(edges.length);
}

test.each(SHAPE_NAMES)('a %s of any size is connected, with no loop or repeat', (shape) => {
  for (let size = 2; size <= 12; size += 1) {
    expectSimpleAndConnected(idsUpTo(size), shapedGraph(shape, idsUpTo(size)));
  }
});

test('the shapes of nine have the edges that their names promise', () => {
  const counts = SHAPE_NAMES.map((shape) => [shape, shapedGraph(shape, idsUpTo(9)).length]);
  expect(Object.fromEntries(counts)).toEqual({
    line: 8,
    ring: 9,
    star: 8,
    tree: 8,
    grid: 12,
    complete: 36,
  });
});

test('random graphs are connected, and differ', () => {
  const random = seededRandom(1);
  for (let size = 2; size <= 30; size += 1) {
    expectSimpleAndConnected(idsUpTo(size), randomGraph(random, idsUpTo(size)));
  }
  const [first, second] = [1, 2].map(() => randomGraph(random, idsUpTo(6)));
  expect(first).toHaveLength(7);
  expect(first).not.toEqual(second);
});

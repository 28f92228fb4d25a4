import type { ProcessId } from './message';
import type { Random } from './random';
import { randomBelow, shuffled } from './random';

type Edge = [ProcessId, ProcessId];

/** Whether two places of `count` are joined; the first place is the lower. */
type Joins = (a: number, b: number, count: number) => boolean;

const SHAPES = {
  line: (a, b) => b === a + 1,
  ring: (a, b, count) => b === a + 1 || b - a === count - 1,
  star: (a) => a === 0,
  tree: (a, b) => a === Math.floor((b - 1) / 2),
  grid(a, b, count) {
    const width = Math.ceil(Math.sqrt(count));
    return b === a + width || (b === a + 1 && b % width > 0);
  },
  complete: () => true,
} satisfies Record<string, Joins>;

export type Shape = keyof typeof SHAPES;
export const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];

function edgesWhere(ids: readonly ProcessId[], joins: Joins): Edge[] {
  return ids.flatMap((from, a) =>
    ids.filter((_, b) => a < b && joins(a, b, ids.length)).map((to): Edge => [from, to]),
  );
}

export function shapedGraph(shape: Shape, ids: readonly ProcessId[]): Edge[] {
  return edgesWhere(ids, SHAPES[shape]);
}

/** A random tree, which makes it connected, and `extra` more edges where there is room. */
export function randomGraph(
  random: Random,
  ids: readonly ProcessId[],
  extra = Math.ceil(ids.length / 3),
): Edge[] {
  const order = shuffled(random, ids);
  const parents = order.map((_, place) => randomBelow(random, place));
  const tree = edgesWhere(order, (a, b) => parents[b] === a);
  const others = edgesWhere(order, (a, b) => parents[b] !== a);
  return [...tree, ...shuffled(random, others).slice(0, extra)];
}

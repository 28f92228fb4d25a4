import { setImmediate as nextTurn } from 'node:timers/promises';

const ITEMS_AT_ONCE = 200;

let queue = Promise.resolve();

/**
 * Long jobs, such as loading a room or an export, wait here between their slices. One of them goes
 * on in each turn of the event loop, so that play is no slower for there being many.
 */
export function freeTurn(): Promise<void> {
  return (queue = queue.then(() => nextTurn()));
}

/** The first slice comes at once, and each of the others in a free turn. */
export async function* inSlices<Item>(items: Iterable<Item>): AsyncGenerator<Item[]> {
  let slice: Item[] = [];
  for (const item of items) {
    if (slice.push(item) < ITEMS_AT_ONCE) continue;
    yield slice;
    slice = [];
    await freeTurn();
  }
  if (slice.length > 0) yield slice;
}

import { setImmediate as nextTurn } from 'node:timers/promises';

/** A move takes several turns, and waits for a slice in each. */
const SLICE = { items: 40, ms: 2 };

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
  let endsAt = performance.now() + SLICE.ms;
  for (const item of items) {
    if (slice.push(item) < SLICE.items && performance.now() < endsAt) continue;
    yield slice;
    slice = [];
    await freeTurn();
    endsAt = performance.now() + SLICE.ms;
  }
  if (slice.length > 0) yield slice;
}

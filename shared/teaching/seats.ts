// Sharing people out over tables and seats.
import type { ProcessId } from '../model/message';

/** Group sizes differ by one at most. A group of two grows to three, to leave nobody alone. */
export function splitEvenly<Item>(items: readonly Item[], size: number): Item[][] {
  const withoutLoners = size === 1 ? items.length : Math.floor(items.length / 2);
  const groups = Math.max(1, Math.min(Math.ceil(items.length / size), withoutLoners));
  const edge = (group: number): number => Math.ceil((group * items.length) / groups);
  return Array.from({ length: groups }, (_, group) => items.slice(edge(group), edge(group + 1)));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** The ids in the order in which a table's students take them: each turn, about half a table on. */
export function rotatedIds(ids: readonly ProcessId[], students: number, turn: number): ProcessId[] {
  const ranked = [...ids].sort((a, b) => a - b);
  let stride = Math.ceil(ranked.length / 2);
  while (greatestCommonDivisor(stride, ranked.length) > 1) stride += 1;
  // A few students among bots begin in the middle, where there is most to do.
  const centring = Math.max(0, Math.floor((ranked.length - students) / 2));
  const shift = (centring + turn * stride) % ranked.length;
  return [...ranked.slice(shift), ...ranked.slice(0, shift)];
}

/** Every turn rotates the ids. Where some must watch, they take turns at that too. */
export function takeSeats(
  students: readonly number[],
  ids: readonly ProcessId[],
  turn: number,
): { seats: [number, ProcessId][]; watchers: number[] } {
  const sorted = [...students].sort((a, b) => a - b);
  const first = sorted.length > ids.length ? (turn * ids.length) % sorted.length : 0;
  const queue = [...sorted.slice(first), ...sorted.slice(0, first)];
  const order = rotatedIds(ids, queue.length, turn);
  return {
    seats: queue.slice(0, ids.length).map((id, index) => [id, order[index] as ProcessId]),
    watchers: queue.slice(ids.length),
  };
}

/** Returns numbers in [0, 1). */
export type Random = () => number;

/** A number in [0, 1) that depends on its arguments alone, so a world needs no generator state. */
export function hashToUnit(...parts: number[]): number {
  let hash = 0x9e3779b9;
  for (const part of parts) {
    hash = (hash ^ part) + 0x7f4a7c15;
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** A seed for one part of something larger, as in `derivedSeed(roomSeed, round)`. */
export function derivedSeed(...parts: number[]): number {
  return hashToUnit(...parts) * 2 ** 32;
}

export function seededRandom(seed: number): Random {
  let draws = 0;
  return () => hashToUnit(seed, draws++);
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items[randomBelow(random, items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(randomBelow(random, result.length + 1), 0, item);
  return result;
}

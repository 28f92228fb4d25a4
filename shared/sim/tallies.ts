import type { World } from './state';

/**
 * Figures of a run so far. What the rest of a run adds to one depends only on the state that it
 * is in, so two runs that reach a state with different figures can also end with different ones.
 */
const TALLIES = {
  /** Messages sent. */
  total: (world: World) => world.total,
  /** The tick of the last move. While an input waits, there is a move yet to come in this tick. */
  ticks: (world: World) => (world.waiting > 0 ? world.now : world.lastMoveAt),
  /** The tick at which the clock stands. */
  clock: (world: World) => world.now,
};

export type Tally = keyof typeof TALLIES;

/** Stands for every state in which a run is finished. */
const END = -1;

/** Finds the figures with which every run ends, without telling states apart by them. */
export class Tallies {
  /** For each figure that has not been seen to vary, its value in each state. */
  readonly #steady = new Map(
    (Object.keys(TALLIES) as Tally[]).map((tally) => [tally, new Map<number, number>()]),
  );

  note(state: number, world: World): void {
    const place = world.waiting > 0 ? state : END;
    for (const [tally, values] of this.#steady) {
      const value = TALLIES[tally](world);
      if ((values.get(place) ?? value) === value) values.set(place, value);
      else this.#steady.delete(tally);
    }
  }

  /** True only once every move has been noted, and only if every run finishes. */
  agreed(): Partial<Record<Tally, number>> {
    return Object.fromEntries([...this.#steady].map(([tally, values]) => [tally, values.get(END)]));
  }
}

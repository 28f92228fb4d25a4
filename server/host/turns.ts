import type { Row, Store } from '../store/store';

/** A room's part in a turn. Nothing else runs between the two calls. */
export interface TurnTaker {
  /** Carries out waiting work in memory until the deadline, and returns the entries to save. */
  work(deadline: number): Row[];
  /** Acknowledges and publishes that work, or takes it back if `failure` kept it from the disk. */
  settle(failure: unknown): void;
  readonly hasMoreWork: boolean;
}

/** A room that has more to do goes on in the next turn, after every other room has had its share. */
export const SLICE_MS = 1;

/** A commit costs more than all else in a move, so moves that come this close together share one. */
const COMMIT_GAP_MS = 3;

/**
 * Once in each turn of the event loop: every room with work does some, one commit saves it all, and
 * only then is anyone told. Outside a turn, what is in memory is therefore on the disk.
 */
export class Turns {
  readonly #store: Store;
  #ready = new Set<TurnTaker>();
  #gatherUntil = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  request(room: TurnTaker): void {
    if (this.#ready.size === 0) {
      const waitMs = this.#gatherUntil - performance.now();
      if (waitMs >= 1) setTimeout(this.#turn, waitMs);
      else setImmediate(this.#turn);
    }
    this.#ready.add(room);
  }

  readonly #turn = (): void => {
    const startedAt = performance.now();
    const rooms = [...this.#ready];
    this.#ready = new Set();
    const batches = rooms.map((room) => room.work(performance.now() + SLICE_MS));
    const rows = batches.flat();
    const failure = this.#save(rows);
    // One room's damaged log must not fail the others' writes, so each then tries alone.
    const alone = failure !== undefined && rooms.length > 1;
    rooms.forEach((room, index) => room.settle(alone ? this.#save(batches[index]!) : failure));

    const unfinished = rooms.filter((room) => room.hasMoreWork);
    if (unfinished.length > 0) this.#gatherUntil = 0;
    else if (rows.length > 0) this.#gatherUntil = startedAt + COMMIT_GAP_MS;
    for (const room of unfinished) this.request(room);
  };

  #save(rows: Row[]): unknown {
    try {
      if (rows.length > 0) this.#store.append(rows);
      return undefined;
    } catch (error) {
      return error;
    }
  }
}

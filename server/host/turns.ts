import type { Row, Store } from '../store/store';

/** A room's part in a turn. Nothing else runs between the two calls. */
export interface TurnTaker {
  /** Carries out waiting work in memory until the deadline, and returns the entries to save. */
  work(deadline: number): Row[];
  /** Acknowledges and publishes that work, or takes it back if `failure` kept it from the disk. */
  settle(failure: unknown): void;
}

/** A room that has more to do goes on in the next turn, after every other room has had its share. */
export const SLICE_MS = 3;

/**
 * Once in each turn of the event loop: every room with work does some, one commit saves it all, and
 * only then is anyone told. Outside a turn, what is in memory is therefore on the disk.
 */
export class Turns {
  readonly #store: Store;
  #ready = new Set<TurnTaker>();

  constructor(store: Store) {
    this.#store = store;
  }

  request(room: TurnTaker): void {
    if (this.#ready.size === 0) setImmediate(this.#turn);
    this.#ready.add(room);
  }

  readonly #turn = (): void => {
    const rooms = [...this.#ready];
    this.#ready = new Set();
    const batches = rooms.map((room) => room.work(performance.now() + SLICE_MS));
    const failure = this.#save(batches.flat());
    // One room's damaged log must not fail the others' writes, so each then tries alone.
    const alone = failure !== undefined && rooms.length > 1;
    rooms.forEach((room, index) => room.settle(alone ? this.#save(batches[index]!) : failure));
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

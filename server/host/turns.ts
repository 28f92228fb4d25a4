import type { Row, Store } from '../store/store';
import { BotRests } from './bot-rests';

/** A room's part in a turn. Nothing else runs between the two calls. */
export interface TurnTaker {
  /** Carries out waiting work in memory for about that long, and returns the entries to save. */
  work(sliceMs: number): Row[];
  /** Acknowledges and publishes that work, or takes it back if `failure` kept it from the disk. */
  settle(failure: unknown, sliceMs: number): void;
  /** Somebody is waiting for the answer to a command. */
  readonly isAwaited: boolean;
  readonly hasViewsToSend: boolean;
  readonly hasDutiesDue: boolean;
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
  readonly #bots = new BotRests<TurnTaker>((room) => this.#goOn(room));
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
    const awaited = rooms.filter((room) => room.isAwaited);
    for (const room of awaited) this.#bots.noteCommand(room);
    // The other rooms share one slice, so that a turn is no longer for there being many.
    const sharedMs = SLICE_MS / (rooms.length - awaited.length);
    const slices = rooms.map((room) => (room.isAwaited ? SLICE_MS : sharedMs));

    const batches = rooms.map((room, index) => room.work(slices[index]!));
    const rows = batches.flat();
    const failure = this.#save(rows);
    // One room's damaged log must not fail the others' writes, so each then tries alone.
    const alone = failure !== undefined && rooms.length > 1;
    rooms.forEach((room, index) => {
      room.settle(alone ? this.#save(batches[index]!) : failure, slices[index]!);
    });

    if (rows.length > 0) this.#gatherUntil = startedAt + COMMIT_GAP_MS;
    for (const room of rooms) {
      if (room.isAwaited || room.hasViewsToSend) this.#goOn(room);
      else if (room.hasDutiesDue) this.#bots.goOn(room);
    }
  };

  /** Unfinished work does not wait for more to gather. */
  #goOn(room: TurnTaker): void {
    this.#gatherUntil = 0;
    this.request(room);
  }

  #save(rows: Row[]): unknown {
    try {
      if (rows.length > 0) this.#store.append(rows);
      return undefined;
    } catch (error) {
      return error;
    }
  }
}

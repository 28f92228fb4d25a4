import type { Logger } from 'pino';
import { courseFileOf } from '../../shared/classroom';
import { GRACE_DAYS } from '../../shared/protocol';
import { SERVER_LIMITS } from '../limits';
import type { Listing } from '../store/catalog';
import type { Store } from '../store/store';
import type { LoadedRoom } from './load';
import { descriptionOf, isDamage, loadOpening, loadRoom } from './load';

export const DAY_MS = 86_400_000;
export const GRACE_MS = GRACE_DAYS * DAY_MS;

/** The rooms that are in memory. */
interface Hosts {
  isOccupied(code: string): boolean;
  unload(code: string): void;
}

/** A wall clock that jumps ahead while the server runs must not age the rooms. */
function now(): number {
  return Math.floor(Math.min(Date.now(), performance.timeOrigin + performance.now()));
}

/** Whether a room has nothing left but the further days that it was given for being overdue. */
export function isInGrace({ foundOverdueAt, keptUntil }: Listing): boolean {
  return foundOverdueAt !== null && keptUntil === foundOverdueAt + GRACE_MS;
}

/** Keeps every room until its promised date, and then erases all of it but its course. */
export class Expiry {
  readonly #startedAt = now();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly periodMs: number,
    private readonly hosts: Hosts,
  ) {}

  /** Dates come first each time, so that nothing expires if they could not be written at start-up. */
  async run(): Promise<void> {
    const { dates, catalog } = this.store;
    await this.#dateOldRooms();
    await dates.extendAll(this.periodMs);
    await dates.spareOverdue(this.#startedAt, this.#startedAt + GRACE_MS);
    for (const code of await dates.overdueRooms(now())) {
      await this.#expire(code).catch((err: unknown) => {
        this.log.error({ room: code, err }, 'could not expire a room');
      });
    }
    for (const code of await catalog.expiredBeyond(SERVER_LIMITS.expiredRooms)) {
      await catalog.delete(code);
    }
  }

  /**
   * Nobody knows what format 1 promised a room, so it gets time in which to be visited, or for the
   * server to be started with a longer period. An overdue one gets that time as any other does.
   */
  async #dateOldRooms(): Promise<void> {
    const { dates } = this.store;
    const uses: [string, number, number][] = [];
    for (const code of await dates.undatedRooms()) {
      const usedAt = (await dates.lastActivityOf(code).catch(() => undefined)) ?? this.#startedAt;
      const due = usedAt + this.periodMs;
      const least = due < this.#startedAt ? 0 : this.#startedAt + GRACE_MS;
      uses.push([code, usedAt, Math.max(due, least)]);
    }
    await dates.noteUse(...uses);
  }

  async #expire(code: string): Promise<void> {
    const { catalog } = this.store;
    if (this.hosts.isOccupied(code)) return;
    const loaded = await this.#readWhatCanBe(code);
    // A long log takes a while to read, and the room may have been used or deleted meanwhile.
    const keptUntil = (await catalog.find(code))?.keptUntil ?? Infinity;
    if (keptUntil >= now() || this.hosts.isOccupied(code)) return;
    if (loaded) {
      const { room } = loaded;
      const kept = { ...descriptionOf(loaded), course: courseFileOf(room), firstLink: room };
      await catalog.expire(code, now(), kept);
    } else {
      await catalog.delete(code);
    }
    this.hosts.unload(code);
    this.log.info({ room: code }, 'room expired');
  }

  /** A damaged room leaves the course that it was opened with, if even that can be read. */
  async #readWhatCanBe(code: string): Promise<LoadedRoom | undefined> {
    for (const load of [loadRoom, loadOpening]) {
      try {
        return await load(this.store, code);
      } catch (error) {
        if (!isDamage(error)) throw error;
      }
    }
    return undefined;
  }
}

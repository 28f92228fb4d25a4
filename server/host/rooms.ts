import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import type { Context } from '../../shared/classroom';
import { keptFrom, openingEntry } from '../../shared/classroom';
import type { Farewell } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import type { CourseFile } from '../../shared/teaching/course/course';
import type { Jobs } from '../jobs/jobs';
import { whenReady } from '../jobs/not-ready';
import { SERVER_LIMITS } from '../limits';
import type { Listing } from '../store/catalog';
import { describing } from '../store/catalog';
import { notingUse } from '../store/dates';
import type { Store } from '../store/store';
import { hashesOf, isTeachersToken, newRoomCode, newToken } from '../tokens';
import { Expiry } from './expiry';
import type { LoadedRoom } from './load';
import { descriptionOf, isDamage, loadOpening, loadRoom, roomOpenedBy } from './load';
import { RoomHost } from './room-host';
import { RoomLog } from './room-log';
import { RoomRecord } from './room-record';
import { Ticks } from './ticks';

/** A larger database is written anew only while nobody plays. */
const REWRITTEN_UNNOTICED_BYTES = 4_000_000;
/** A laptop may never run while nobody plays, so this much is written anew as the server stops. */
const REWRITTEN_AT_THE_END_BYTES = 200_000_000;
const SWEEPS_BETWEEN_EXPIRIES = 60;

export interface Timings {
  /** The least time from one commit to the next. */
  tickMs: number;
  /** A room is kept at least this long after its last use. */
  expiryMs: number;
  /** A room that nobody is connected to leaves memory after this long. */
  idleMs: number;
  /** How often idle rooms, and what is left of deleted ones, are looked for. */
  sweepMs: number;
}

/** Every room of this server: opens them, loads them on demand, and lets them go. */
export class Rooms {
  readonly #hosts = new Map<string, RoomHost>();
  readonly #loading = new Map<string, Promise<void>>();
  /** A damaged room is not read again until the next sweep, however many phones ask. */
  readonly #damaged = new Set<string>();
  readonly #ticks: Ticks;
  readonly #expiry: Expiry;
  readonly #timers: NodeJS.Timeout[];
  #erasing = Promise.resolve();
  #closed = false;

  constructor(
    private readonly store: Store,
    private readonly jobs: Jobs,
    private readonly log: Logger,
    private readonly timings: Timings,
  ) {
    this.#ticks = new Ticks(timings.tickMs);
    this.#expiry = new Expiry(store, log, timings.expiryMs, {
      isOccupied: (code) => Boolean(this.#hosts.get(code)?.audience.size),
      unload: (code) => this.#forget(code),
    });
    this.#timers = [
      setInterval(() => this.#sweep(), timings.sweepMs),
      setInterval(() => void this.expire(), timings.sweepMs * SWEEPS_BETWEEN_EXPIRIES),
    ];
  }

  /** `request` is an unchecked `RoomRequest`. `sender` takes turns with others at the workers. */
  async open(request: unknown, sender: string): Promise<{ code: string; teacherToken: string }> {
    if ((await this.store.countRooms()) >= SERVER_LIMITS.rooms) {
      throw new RequestError('too-many-rooms');
    }
    const [code, teacherToken] = [newRoomCode(), newToken()];
    const room = { code, at: Date.now(), seed: randomInt(2 ** 32), ...hashesOf(teacherToken) };
    const worked: Context['worked'] = (job, input) => this.jobs.worked(sender, job, input);
    const entry = await whenReady(() => openingEntry(room, request, { worked }));
    const opened = roomOpenedBy(entry);
    const usedAt = keptFrom(opened.room);
    const created = this.store.create(code, usedAt, JSON.stringify(entry), [
      describing(code, descriptionOf(opened)),
      notingUse(code, usedAt, usedAt + this.timings.expiryMs),
    ]);
    if (!(await this.#saved(code, created))) return this.open(request, sender);
    this.log.info({ room: code }, 'room opened');
    return { code, teacherToken };
  }

  /** Undefined if there is no such room. Throws `damaged-room` if its log cannot be read. */
  async find(code: string): Promise<RoomHost | undefined> {
    if (!this.#hosts.has(code) && !this.#damaged.has(code) && !this.#closed) {
      const loading = this.#loading.get(code) ?? this.#bringIntoMemory(code);
      this.#loading.set(code, loading);
      await loading.finally(() => this.#loading.delete(code));
    }
    if (this.#damaged.has(code)) throw new RequestError('damaged-room');
    return this.#hosts.get(code);
  }

  /** A room of format 1 has no title until it has been loaded once. */
  async listingOf(code: string): Promise<Listing | undefined> {
    const listing = await this.store.catalog.find(code);
    if (!listing || listing.title) return listing;
    await this.find(code);
    return this.store.catalog.find(code);
  }

  /** Goes by the stored links and the log's first entry, so the room may be expired or damaged. */
  async belongsTo(code: string, teacherToken: string | undefined): Promise<boolean> {
    if (teacherToken === undefined) return false;
    if (isTeachersToken(teacherToken, await this.store.catalog.linksOf(code))) return true;
    if (!(await this.store.has(code))) return false;
    const opened = await loadOpening(this.store, code).catch(() => undefined);
    return isTeachersToken(teacherToken, opened ? [opened.room] : []);
  }

  /** Only its teacher is told that a room has expired. To anyone else it is unknown. */
  async hasExpiredFor(code: string, teacherToken: string | undefined): Promise<boolean> {
    return (await this.belongsTo(code, teacherToken)) && !(await this.store.has(code));
  }

  async courseLeftBy(expiredCode: string): Promise<CourseFile> {
    const course = await this.store.catalog.courseLeftBy(expiredCode);
    if (!course) throw new RequestError('unknown-room');
    return course;
  }

  /** A teacher's visit counts as use. On a full disk, the results must still be readable. */
  async noteVisit({ record, log }: RoomHost): Promise<void> {
    await record.noteVisit().catch((err: unknown) => log.warn({ err }, 'could not note a visit'));
  }

  /** Every console connects again, which gives it the new link, or refuses it for having the old. */
  async replaceAssistantLink(host: RoomHost): Promise<void> {
    await this.#saved(host.room.code, host.record.replaceAssistantLink());
    for (const client of host.audience.consoles()) {
      host.disconnect(client);
      client.close();
    }
    host.log.info('assistant’s link replaced');
  }

  async delete(code: string): Promise<void> {
    await this.#saved(code, this.store.catalog.delete(code));
    this.#forget(code, 'deleted');
    this.log.info({ room: code }, 'room deleted');
    await this.#erase();
  }

  async expire(): Promise<void> {
    for (const host of this.#hosts.values()) {
      if (host.audience.consoles().length > 0) await this.noteVisit(host);
    }
    await this.#expiry.run().catch((err: unknown) => {
      if (!this.#closed) this.log.error({ err }, 'could not look for expired rooms');
    });
    void this.#erase();
  }

  /** Every room is closed at once. It resolves when the store is no longer needed. */
  close(): Promise<void> {
    this.#closed = true;
    this.#timers.forEach(clearInterval);
    for (const code of this.#hosts.keys()) this.#unload(code);
    return this.#erase(REWRITTEN_AT_THE_END_BYTES);
  }

  async #bringIntoMemory(code: string): Promise<void> {
    const loaded = (await this.store.has(code)) && (await this.#load(code));
    if (!loaded) return;
    const record = new RoomRecord(loaded.room, this.store, this.timings.expiryMs);
    await record.describeIfNew(loaded);
    // It may have been deleted meanwhile.
    if (!(await this.store.has(code)) || this.#closed) return;
    const log = this.log.child({ room: code });
    const reload = (): Promise<LoadedRoom | undefined> => this.#load(code).catch(() => undefined);
    const roomLog = new RoomLog(loaded, record, this.store, log, reload);
    this.#hosts.set(code, new RoomHost(roomLog, this.#ticks, this.jobs, log));
    log.debug({ entries: loaded.length }, 'room loaded');
  }

  /** Undefined if the room is damaged or gone. Throws if the database itself has failed. */
  async #load(code: string): Promise<LoadedRoom | undefined> {
    try {
      return await loadRoom(this.store, code);
    } catch (error) {
      this.#unload(code);
      if (!isDamage(error)) throw error;
      if (this.#closed || !(await this.store.has(code))) return undefined;
      this.log.error({ room: code, err: error }, 'room is damaged');
      this.#damaged.add(code);
      return undefined;
    }
  }

  #unload(code: string, farewell?: Farewell): void {
    this.#hosts.get(code)?.close(farewell);
    this.#hosts.delete(code);
  }

  #forget(code: string, farewell?: Farewell): void {
    this.#unload(code, farewell);
    this.#damaged.delete(code);
  }

  #saved<Value>(code: string, write: Promise<Value>): Promise<Value> {
    return write.catch((error: unknown) => {
      this.log.error({ room: code, err: error }, 'could not save');
      throw new RequestError('not-saved');
    });
  }

  #isIdle(host: RoomHost): boolean {
    return performance.now() - host.lastUsedAt >= this.timings.idleMs;
  }

  #sweep(): void {
    this.#damaged.clear();
    for (const [code, host] of this.#hosts) {
      if (host.audience.size > 0 || !this.#isIdle(host)) continue;
      this.#unload(code);
      this.log.debug({ room: code }, 'room unloaded');
    }
    void this.#erase();
  }

  /** One at a time. Whatever is left over is taken up again at the next sweep. */
  #erase(mostBytesRewritten = REWRITTEN_UNNOTICED_BYTES): Promise<void> {
    const erase = (): Promise<void> => {
      // Straight after a restart, a class may be about to come back.
      const quiet =
        !this.#closed &&
        performance.now() > this.timings.idleMs &&
        [...this.#hosts.values()].every((host) => this.#isIdle(host));
      return this.store.eraseDeleted(quiet ? Infinity : mostBytesRewritten);
    };
    return (this.#erasing = this.#erasing.then(erase).catch((error: unknown) => {
      if (!this.#closed) this.log.error({ err: error }, 'could not erase deleted rooms');
    }));
  }
}

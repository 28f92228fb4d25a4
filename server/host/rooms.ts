import type { Logger } from 'pino';
import { keptFrom, openingEntry, roomFrom } from '../../shared/classroom';
import type { Farewell } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import { SERVER_LIMITS } from '../limits';
import type { Store } from '../store/store';
import { hashToken, newRoomCode, newToken, projectorTokenOf } from '../tokens';
import type { LoadedRoom } from './load';
import { isTeacherOf, loadRoom } from './load';
import { RoomHost } from './room-host';
import { RoomLog } from './room-log';
import { Ticks } from './ticks';

/** A larger database is written anew only while nobody plays. */
const REWRITTEN_UNNOTICED_BYTES = 4_000_000;
const SWEEPS_BETWEEN_EXPIRIES = 60;

export interface Timings {
  /** The least time from one commit to the next. */
  tickMs: number;
  /** A room is deleted this long after its last activity. */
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
  /** Not read again until the next sweep, however many phones ask. */
  readonly #damaged = new Set<string>();
  readonly #ticks: Ticks;
  readonly #timers: NodeJS.Timeout[];
  #erasing = Promise.resolve();
  #closed = false;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly timings: Timings,
  ) {
    this.#ticks = new Ticks(timings.tickMs);
    this.#timers = [
      setInterval(() => this.#sweep(), timings.sweepMs),
      setInterval(() => void this.expire(), timings.sweepMs * SWEEPS_BETWEEN_EXPIRIES),
    ];
  }

  async open(plan: unknown): Promise<{ code: string; teacherToken: string }> {
    if ((await this.store.countRooms()) >= SERVER_LIMITS.rooms) {
      throw new RequestError('too-many-rooms');
    }
    const [code, teacherToken] = [newRoomCode(), newToken()];
    const entry = openingEntry({
      code,
      at: Date.now(),
      teacherHash: hashToken(teacherToken),
      projectorHash: hashToken(projectorTokenOf(teacherToken)),
      plan,
    });
    const created = this.store.create(code, keptFrom(roomFrom(entry)), JSON.stringify(entry));
    if (!(await this.#saved(code, created))) return this.open(plan);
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

  /** Goes by the first entry alone, so that a teacher can delete a room that no longer loads. */
  async isDamagedRoomOf(code: string, teacherToken: string | undefined): Promise<boolean> {
    return this.#damaged.has(code) && isTeacherOf(this.store, code, teacherToken);
  }

  async delete(code: string): Promise<void> {
    await this.#remove(code, 'room deleted');
    await this.#erase();
  }

  /** A wall clock that jumps ahead while the server runs must not age the rooms. */
  async expire(): Promise<void> {
    const now = Math.min(Date.now(), performance.timeOrigin + performance.now());
    const failed = (room?: string) => (err: unknown) => {
      if (!this.#closed) this.log.error({ room, err }, 'could not expire a room');
    };
    for (const code of (await this.store.roomCodes().catch(failed())) ?? []) {
      await this.#expireIfInactive(code, now - this.timings.expiryMs).catch(failed(code));
    }
    void this.#erase();
  }

  close(): void {
    this.#closed = true;
    this.#timers.forEach(clearInterval);
    for (const code of this.#hosts.keys()) this.#unload(code);
  }

  async #bringIntoMemory(code: string): Promise<void> {
    const loaded = (await this.store.has(code)) && (await this.#load(code));
    // It may have been deleted meanwhile.
    if (!loaded || !(await this.store.has(code)) || this.#closed) return;
    const log = this.log.child({ room: code });
    const roomLog = new RoomLog(loaded, this.store, log, () => this.#load(code));
    this.#hosts.set(code, new RoomHost(roomLog, this.#ticks, this.timings.expiryMs, log));
    log.debug({ entries: loaded.length }, 'room loaded');
  }

  async #load(code: string): Promise<LoadedRoom | undefined> {
    try {
      return await loadRoom(this.store, code);
    } catch (error) {
      this.#unload(code);
      if (this.#closed || !(await this.store.has(code).catch(() => true))) return undefined;
      this.log.error({ room: code, err: error }, 'room is damaged');
      this.#damaged.add(code);
      return undefined;
    }
  }

  #unload(code: string, farewell?: Farewell): void {
    this.#hosts.get(code)?.close(farewell);
    this.#hosts.delete(code);
  }

  async #remove(code: string, event: string): Promise<void> {
    await this.#saved(code, this.store.markDeleted(code));
    this.#unload(code, 'deleted');
    this.#damaged.delete(code);
    this.log.info({ room: code }, event);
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

  async #expireIfInactive(code: string, since: number): Promise<void> {
    if (!(await this.store.isInactiveSince(code, since))) return;
    if (!this.#hosts.get(code)?.audience.size) await this.#remove(code, 'room expired');
  }

  /** One at a time. Whatever is left over is taken up again at the next sweep. */
  #erase(): Promise<void> {
    const erase = (): Promise<void> => {
      // Straight after a restart, a class may be about to come back.
      const quiet =
        performance.now() > this.timings.idleMs &&
        [...this.#hosts.values()].every((host) => this.#isIdle(host));
      return this.store.eraseDeleted(quiet ? Infinity : REWRITTEN_UNNOTICED_BYTES);
    };
    return (this.#erasing = this.#erasing.then(erase).catch((error: unknown) => {
      if (!this.#closed) this.log.error({ err: error }, 'could not erase deleted rooms');
    }));
  }
}

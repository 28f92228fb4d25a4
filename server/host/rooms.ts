import type { Logger } from 'pino';
import { openingEntry, roomFrom } from '../../shared/classroom';
import type { Farewell } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import { inSlices } from '../free-turn';
import { SERVER_LIMITS } from '../limits';
import type { Store } from '../store/store';
import { hashToken, newRoomCode, newToken, projectorTokenOf } from '../tokens';
import type { LoadedRoom } from './load';
import { isTeacherOf, loadRoom } from './load';
import { RoomHost } from './room-host';
import { Turns } from './turns';

/** A larger database is scrubbed only while nobody plays. */
const SCRUBBED_UNNOTICED_BYTES = 4_000_000;

export interface Lifetimes {
  /** A room is deleted this long after its last activity. */
  expiryMs: number;
  /** A room that nobody is connected to leaves memory after this long. */
  idleMs: number;
  /** How often both are looked for. */
  sweepMs: number;
}

/** Every room of this server: opens them, loads them on demand, and lets them go. */
export class Rooms {
  readonly #hosts = new Map<string, RoomHost>();
  readonly #loading = new Map<string, Promise<void>>();
  /** Not read again until the next sweep, however many phones ask. */
  readonly #damaged = new Set<string>();
  readonly #store: Store;
  readonly #log: Logger;
  readonly #lifetimes: Lifetimes;
  readonly #turns: Turns;
  readonly #timers: NodeJS.Timeout[];
  #closed = false;

  constructor(store: Store, log: Logger, lifetimes: Lifetimes) {
    this.#store = store;
    this.#log = log;
    this.#lifetimes = lifetimes;
    this.#turns = new Turns(store);
    this.#timers = [
      setInterval(() => void this.#sweep(), lifetimes.sweepMs),
      setInterval(() => this.#hosts.forEach((host) => host.secondPassed()), 1_000),
    ];
    void this.#sweep();
  }

  open(plan: unknown): { code: string; teacherToken: string } {
    if (this.#store.countRooms() >= SERVER_LIMITS.rooms) throw new RequestError('too-many-rooms');
    let code = newRoomCode();
    while (this.#store.isTaken(code)) code = newRoomCode();
    const teacherToken = newToken();
    const entry = openingEntry({
      code,
      at: Date.now(),
      teacherHash: hashToken(teacherToken),
      projectorHash: hashToken(projectorTokenOf(teacherToken)),
      plan,
    });
    const { lastActiveAt } = roomFrom(entry);
    this.#write(code, () => this.#store.create(code, lastActiveAt, JSON.stringify(entry)));
    this.#log.info({ room: code }, 'room opened');
    return { code, teacherToken };
  }

  /** Undefined if there is no such room. Throws `damaged-room` if its log cannot be read. */
  async find(code: string): Promise<RoomHost | undefined> {
    if (!this.#hosts.has(code) && !this.#damaged.has(code) && this.#exists(code)) {
      if (!this.#loading.has(code)) this.#loading.set(code, this.#bringIntoMemory(code));
      await this.#loading.get(code);
    }
    if (this.#damaged.has(code)) throw new RequestError('damaged-room');
    return this.#hosts.get(code);
  }

  /** Goes by the first entry alone, so that a teacher can delete a room that no longer loads. */
  isDamagedRoomOf(code: string, teacherToken: string | undefined): boolean {
    return this.#damaged.has(code) && isTeacherOf(this.#store, code, teacherToken);
  }

  async delete(code: string): Promise<void> {
    this.#remove(code, 'room deleted');
    await this.#erase();
  }

  close(): void {
    this.#closed = true;
    this.#timers.forEach(clearInterval);
    for (const code of this.#hosts.keys()) this.#unload(code);
  }

  #exists(code: string): boolean {
    return !this.#closed && this.#store.has(code);
  }

  async #bringIntoMemory(code: string): Promise<void> {
    const loaded = await this.#load(code);
    this.#loading.delete(code);
    if (!loaded || !this.#exists(code)) return;
    const host = new RoomHost(loaded, {
      turns: this.#turns,
      log: this.#log.child({ room: code }),
      expiryMs: this.#lifetimes.expiryMs,
      reload: () => this.#load(code),
    });
    this.#hosts.set(code, host);
    this.#log.debug({ room: code, entries: loaded.length }, 'room loaded');
  }

  async #load(code: string): Promise<LoadedRoom | undefined> {
    try {
      return await loadRoom(this.#store, code);
    } catch (error) {
      if (this.#closed) return undefined;
      this.#log.error({ room: code, err: error }, 'room is damaged');
      this.#damaged.add(code);
      this.#unload(code);
      return undefined;
    }
  }

  #unload(code: string, farewell?: Farewell): void {
    this.#hosts.get(code)?.close(farewell);
    this.#hosts.delete(code);
  }

  #remove(code: string, event: string): void {
    this.#write(code, () => this.#store.markDeleted(code));
    this.#unload(code, 'deleted');
    this.#damaged.delete(code);
    this.#log.info({ room: code }, event);
  }

  #write(code: string, write: () => void): void {
    try {
      write();
    } catch (error) {
      this.#log.error({ room: code, err: error }, 'could not save');
      throw new RequestError('not-saved');
    }
  }

  async #sweep(): Promise<void> {
    const { idleMs, expiryMs } = this.#lifetimes;
    const now = Date.now();
    this.#damaged.clear();
    for (const [code, host] of this.#hosts) {
      if (host.audience.size > 0 || now - host.lastUsedAt < idleMs) continue;
      this.#unload(code);
      this.#log.debug({ room: code }, 'room unloaded');
    }
    try {
      for await (const codes of inSlices(this.#store.roomCodes())) {
        if (this.#closed) return;
        for (const code of codes) this.#expireIfInactive(code, now - expiryMs);
      }
    } catch (error) {
      this.#log.error({ err: error }, 'could not expire old rooms');
    }
    if (!this.#closed) await this.#erase();
  }

  #expireIfInactive(code: string, since: number): void {
    try {
      if (this.#store.isInactiveSince(code, since)) this.#remove(code, 'room expired');
    } catch (error) {
      this.#log.error({ room: code, err: error }, 'could not expire a room');
    }
  }

  /** Whatever is left over is taken up again at the next sweep. */
  async #erase(): Promise<void> {
    try {
      await this.#store.eraseDeleted();
      if (this.#closed) return;
      const idleSince = Date.now() - this.#lifetimes.idleMs;
      const quiet = [...this.#hosts.values()].every((host) => host.lastUsedAt < idleSince);
      if (quiet || this.#store.sizeInBytes() < SCRUBBED_UNNOTICED_BYTES) this.#store.scrubErased();
    } catch (error) {
      this.#log.error({ err: error }, 'could not erase deleted rooms');
    }
  }
}

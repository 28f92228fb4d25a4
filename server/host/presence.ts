import type { Context } from '../../shared/classroom';
import { newRunId } from '../tokens';
import type { Client } from './client';

/** The clock is read every second, so a longer gap means that the server slept or was stopped. */
const LONGEST_GAP_MS = 5_000;

/** What the server knows of a room and its log does not: the time, and who is connected. */
export class RoomPresence implements Context {
  /** Follows the wall clock forwards, but keeps its own pace when that is set back. */
  now: number;
  date = Date.now();
  loadedAt: number;
  readonly newId = newRunId;
  readonly #lastHeard = new Map<string, number>();
  /** What to add to `performance.now()`. */
  #offset: number;

  constructor(
    private readonly devices: ReadonlyMap<string, Client>,
    lastActiveAt: number,
  ) {
    this.now = this.loadedAt = Math.max(this.date, lastActiveAt);
    this.#offset = this.now - performance.now();
  }

  /** True after a gap, for which nobody is to be blamed. */
  readClock(): boolean {
    const [before, uptime] = [this.now, performance.now()];
    this.date = Date.now();
    this.#offset = Math.max(this.#offset, this.date - uptime);
    this.now = Math.floor(uptime + this.#offset);
    if (this.now - before <= LONGEST_GAP_MS) return false;
    this.restartWaits();
    return true;
  }

  restartWaits(): void {
    this.loadedAt = this.now;
  }

  readonly heardAt = (tokenHash: string): number => {
    const client = this.devices.get(tokenHash);
    if (client) return Math.floor(client.traffic.heardAt + this.#offset);
    return this.#lastHeard.get(tokenHash) ?? this.loadedAt;
  };

  readonly offlineSince = (tokenHash: string): number | undefined =>
    this.devices.has(tokenHash) ? undefined : Math.max(this.heardAt(tokenHash), this.loadedAt);

  /** Keeps the time of a connection's last packet, for when the connection has gone. */
  noteHeard(tokenHash: string): void {
    this.#lastHeard.set(tokenHash, this.heardAt(tokenHash));
  }
}

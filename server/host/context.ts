import type { Context, Job } from '../../shared/classroom';
import type { Jobs } from '../jobs/jobs';
import { NotReady } from '../jobs/not-ready';
import { hashToken, newRunId } from '../tokens';
import type { Client } from './client';

/** The clock is read every second, so a longer gap means that the server slept or was stopped. */
const LONGEST_GAP_MS = 5_000;

/** An attempt that has been read is kept only until whoever asked for it has had their turn. */
const MOST_ATTEMPTS_READ = 200;

export interface Sources {
  code: string;
  devices: ReadonlyMap<string, Client>;
  jobs: Jobs;
  readShelf(attempt: string): Promise<unknown[]>;
}

/** What the server knows of a room and its log does not: the time, who is connected, slow results. */
export class RoomContext implements Context {
  /** Follows the wall clock forwards, but keeps its own pace when that is set back. */
  now: number;
  date = Date.now();
  loadedAt: number;
  readonly newId = newRunId;
  readonly hashOf = hashToken;
  /** How each device's last connection stood as it went. */
  readonly #gone = new Map<string, { heardAt: number; isHidden: boolean }>();
  readonly #read = new Map<string, unknown[]>();
  /** What to add to `performance.now()`. */
  #offset: number;

  constructor(
    private readonly sources: Sources,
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

  offlineSince(tokenHash: string): number | undefined {
    if (this.sources.devices.has(tokenHash)) return undefined;
    return Math.max(this.#gone.get(tokenHash)?.heardAt ?? 0, this.loadedAt);
  }

  isHidden(tokenHash: string): boolean {
    return (this.sources.devices.get(tokenHash) ?? this.#gone.get(tokenHash))?.isHidden ?? false;
  }

  noteGoing(tokenHash: string, { traffic, isHidden }: Client): void {
    this.#gone.set(tokenHash, { heardAt: Math.floor(traffic.heardAt + this.#offset), isHidden });
  }

  worked<Input, Output>(job: Job<Input, Output>, input: Input): Output {
    return this.sources.jobs.worked(this.sources.code, job, input);
  }

  shelved(attempt: string): unknown[] {
    const entries = this.#read.get(attempt);
    if (entries) return entries;
    const keep = (read: unknown[]): void => {
      if (this.#read.size >= MOST_ATTEMPTS_READ) this.#read.delete(this.#read.keys().next().value!);
      this.#read.set(attempt, read);
    };
    throw new NotReady(this.sources.readShelf(attempt).then(keep));
  }
}

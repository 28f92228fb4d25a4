/** The time for deciding in one tick, which the rooms that have work share. */
const WORK_MS = 10;
const LEAST_SHARE_MS = 1;

/** The beat that all rooms work to, so that one commit serves many moves. */
export class Ticks {
  readonly #waiting: ((shareMs: number) => void)[] = [];
  #lastAt = -Infinity;

  constructor(private readonly gapMs: number) {}

  get nextAt(): number {
    return this.#lastAt + this.gapMs;
  }

  /** Resolves at the next tick, which on a quiet server is now, with the time that a room may use. */
  next(): Promise<number> {
    if (this.#waiting.length === 0) {
      const waitMs = Math.round(this.nextAt - performance.now());
      if (waitMs > 0) setTimeout(this.#tick, waitMs);
      else setImmediate(this.#tick);
    }
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  readonly #tick = (): void => {
    this.#lastAt = performance.now();
    const shareMs = Math.max(LEAST_SHARE_MS, WORK_MS / this.#waiting.length);
    for (const resume of this.#waiting.splice(0)) resume(shareMs);
  };
}

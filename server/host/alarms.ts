/** When to look at each run or attempt next: for a bot's move, or to take over a seat. */
export class Alarms {
  readonly #timers = new Map<string, { timer: NodeJS.Timeout; at: number }>();
  /** The alarms that have rung, oldest first. */
  readonly #due = new Set<string>();

  constructor(private readonly onDue: () => void) {}

  get anyDue(): boolean {
    return this.#due.size > 0;
  }

  makeDue(ids: Iterable<string>): void {
    for (const id of ids) this.#due.add(id);
  }

  takeDue(): string | undefined {
    const [id] = this.#due;
    if (id !== undefined) this.#due.delete(id);
    return id;
  }

  /** An earlier alarm stays: looking too soon does no harm, and most moves then need no timer. */
  set(id: string, inMs: number): void {
    const [earlier, at] = [this.#timers.get(id), performance.now() + inMs];
    if (earlier && earlier.at <= at) return;
    clearTimeout(earlier?.timer);
    const ring = (): void => {
      this.#timers.delete(id);
      this.#due.add(id);
      this.onDue();
    };
    this.#timers.set(id, { timer: setTimeout(ring, inMs), at });
  }

  clear(): void {
    for (const { timer } of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#due.clear();
  }
}

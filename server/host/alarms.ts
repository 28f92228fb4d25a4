/** When to look at each table next: for a bot's move, or to take over a seat. */
export class Alarms {
  readonly #timers = new Map<number, { timer: NodeJS.Timeout; at: number }>();
  /** Oldest first. */
  readonly #due = new Set<number>();

  constructor(private readonly onDue: () => void) {}

  get anyDue(): boolean {
    return this.#due.size > 0;
  }

  makeDue(tables: Iterable<number>): void {
    for (const table of tables) this.#due.add(table);
  }

  takeDue(): number | undefined {
    const [table] = this.#due;
    if (table !== undefined) this.#due.delete(table);
    return table;
  }

  /** An earlier alarm stays: looking too soon does no harm, and most moves then need no timer. */
  set(table: number, inMs: number): void {
    const [earlier, at] = [this.#timers.get(table), performance.now() + inMs];
    if (earlier && earlier.at <= at) return;
    clearTimeout(earlier?.timer);
    const ring = (): void => {
      this.#timers.delete(table);
      this.#due.add(table);
      this.onDue();
    };
    this.#timers.set(table, { timer: setTimeout(ring, inMs), at });
  }

  clear(): void {
    for (const { timer } of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#due.clear();
  }
}

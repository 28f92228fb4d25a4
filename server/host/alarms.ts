/** When to look at each table next: for a bot's move, or to take over a seat. */
export class Alarms {
  readonly #timers = new Map<number, { at: number; timer: NodeJS.Timeout }>();
  /** Oldest first. */
  readonly #due = new Set<number>();
  readonly #onDue: () => void;

  constructor(onDue: () => void) {
    this.#onDue = onDue;
  }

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

  /** An earlier alarm is left alone, so most moves set none. The table is looked at when it rings. */
  set(table: number, inMs: number): void {
    const at = performance.now() + inMs;
    const earlier = this.#timers.get(table);
    if (earlier && earlier.at <= at + 1) return;
    clearTimeout(earlier?.timer);
    const ring = (): void => {
      this.#timers.delete(table);
      this.#due.add(table);
      this.#onDue();
    };
    this.#timers.set(table, { at, timer: setTimeout(ring, inMs) });
  }

  clear(): void {
    for (const { timer } of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#due.clear();
  }
}

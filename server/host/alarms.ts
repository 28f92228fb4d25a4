/** When to look at each table next: for a bot's move, or to take over a seat. */
export class Alarms {
  readonly #timers = new Map<number, NodeJS.Timeout>();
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

  set(table: number, inMs: number): void {
    clearTimeout(this.#timers.get(table));
    const ring = (): void => {
      this.#timers.delete(table);
      this.#due.add(table);
      this.onDue();
    };
    this.#timers.set(table, setTimeout(ring, inMs));
  }

  clear(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#due.clear();
  }
}

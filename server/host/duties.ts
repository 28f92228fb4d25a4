/** After a duty that failed, or could not be saved. */
export const RETRY_DUTY_MS = 2_000;

/** When each table next needs the host: for a bot's move, or to take over a seat. */
export class Duties {
  readonly #alarms = new Map<number, { at: number; timer: NodeJS.Timeout }>();
  /** Tables to ask now, oldest first. */
  readonly #due = new Set<number>();
  readonly #onDue: () => void;

  constructor(onDue: () => void) {
    this.#onDue = onDue;
  }

  get anyDue(): boolean {
    return this.#due.size > 0;
  }

  ask(table: number): void {
    this.#due.add(table);
  }

  takeDue(): number | undefined {
    for (const table of this.#due) {
      this.#due.delete(table);
      return table;
    }
    return undefined;
  }

  /** An earlier alarm is left alone: the table is asked again when it rings, and most moves set none. */
  askAt(table: number, at: number): void {
    const alarm = this.#alarms.get(table);
    if (alarm && alarm.at <= at) return;
    clearTimeout(alarm?.timer);
    const ring = (): void => {
      this.#alarms.delete(table);
      this.#due.add(table);
      this.#onDue();
    };
    this.#alarms.set(table, { at, timer: setTimeout(ring, Math.max(1, at - Date.now())) });
  }

  clear(): void {
    for (const { timer } of this.#alarms.values()) clearTimeout(timer);
    this.#alarms.clear();
    this.#due.clear();
  }
}

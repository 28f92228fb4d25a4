/** As students' `think`, lets only so many moves through, so that a test acts in mid-round on any machine. */
export class Gate {
  #allowed: number;
  readonly #waiting: (() => void)[] = [];

  constructor(moves: number) {
    this.#allowed = moves;
  }

  readonly think = (): Promise<void> =>
    new Promise((go) => {
      this.#waiting.push(go);
      this.allow(0);
    });

  /** Lets this many more through; by default, all. */
  allow(moves = Infinity): void {
    for (this.#allowed += moves; this.#allowed > 0 && this.#waiting.length > 0; this.#allowed--) {
      this.#waiting.shift()?.();
    }
  }
}

import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const READING_MS = { least: 1_000, character: 35 };

/** How long the audience is given. */
export class Pace {
  #advance: (() => void) | undefined;
  #keysAhead = 0;

  constructor(
    private readonly speed: number,
    private readonly byKey: boolean,
  ) {
    if (byKey) createInterface({ input: process.stdin }).on('line', () => this.keyPressed());
  }

  scaled(ms: number): number {
    return ms / this.speed;
  }

  async wait(ms: number): Promise<void> {
    await sleep(this.scaled(ms));
  }

  read(text: string): Promise<void> {
    return this.hold(READING_MS.least + READING_MS.character * text.length);
  }

  /** A moment at which a lecturer may want to talk: for this long, or until their key. */
  async hold(ms: number): Promise<void> {
    if (!this.byKey) return this.wait(ms);
    if (this.#keysAhead > 0) this.#keysAhead -= 1;
    else await new Promise<void>((advance) => (this.#advance = advance));
  }

  /** A key pressed while a move is still being tapped in counts for the next caption. */
  keyPressed(): void {
    if (this.#advance) this.#advance();
    else this.#keysAhead += 1;
    this.#advance = undefined;
  }
}

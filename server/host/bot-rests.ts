export const REST_MS = 8;
/** A room counts as playing for this long after a command. */
export const PLAYING_MS = 1_000;

/** Bots can keep a server busy for seconds, so they rest between slices while other rooms play. */
export class BotRests<Room> {
  readonly #resting = new Set<Room>();
  readonly #wake: (room: Room) => void;
  #latestRoom: Room | undefined;
  #latestAt = -Infinity;
  /** When any room but the latest last had a command. */
  #otherAt = -Infinity;

  constructor(wake: (room: Room) => void) {
    this.#wake = wake;
  }

  noteCommand(room: Room): void {
    if (room !== this.#latestRoom) this.#otherAt = this.#latestAt;
    this.#latestRoom = room;
    this.#latestAt = performance.now();
  }

  /** Wakes the room after a rest, or at once if it would be in nobody's way. */
  goOn(room: Room): void {
    const othersPlayedAt = room === this.#latestRoom ? this.#otherAt : this.#latestAt;
    if (performance.now() - othersPlayedAt >= PLAYING_MS) return this.#wake(room);
    if (this.#resting.has(room)) return;
    this.#resting.add(room);
    setTimeout(() => {
      this.#resting.delete(room);
      this.#wake(room);
    }, REST_MS);
  }
}

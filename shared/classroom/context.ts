// What the server knows and the log does not. Times are in milliseconds since 1970.

/** Pure work that is too slow for the game's thread. Its input and output are plain data. */
export interface Job<Input = never, Output = unknown> {
  name: string;
  work(input: Input): Output;
}

export interface Presence {
  now: number;
  /** The wall clock, which unlike `now` may be set back. Deadlines go by it. */
  date: number;
  /** When the room came into memory. Nobody is blamed for time that the server was down. */
  loadedAt: number;
  /** Since when the device has had no connection; undefined while there is one. */
  offlineSince(tokenHash: string): number | undefined;
  /** The device's last word was that its page is hidden, as it is when a screen locks. */
  isHidden(tokenHash: string): boolean;
}

/**
 * `worked` and `shelved` throw if they do not have their answer yet. The command has changed nothing
 * by then, and is decided again once they do.
 */
export interface Context extends Presence {
  newId(): string;
  hashOf(token: string): string;
  worked<Input, Output>(job: Job<Input, Output>, input: Input): Output;
  /** The entries of an attempt that has ended, which are not kept in memory. */
  shelved(attempt: string): unknown[];
}

export type Actor = { role: 'teacher' | 'projector' } | { role: 'student'; tokenHash: string };

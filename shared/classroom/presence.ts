/** What the server knows and the log does not. Times are in milliseconds since 1970. */
export interface Presence {
  now: number;
  /** When the room came into memory. Nobody is blamed for time that the server was down. */
  loadedAt: number;
  /** Since when the device has had no connection; undefined while there is one. */
  offlineSince(tokenHash: string): number | undefined;
}

export interface Context extends Presence {
  /** The wall clock, which unlike `now` may be set back. Deadlines go by it. */
  date: number;
  /** Unguessable, because a run's id is all that its link needs. */
  newId(): string;
}

export type Actor =
  | { role: 'teacher' }
  | { role: 'projector' }
  | { role: 'student'; tokenHash: string }
  | { role: 'host' };

export function isConnected({ tokenHash }: { tokenHash: string }, presence: Presence): boolean {
  return presence.offlineSince(tokenHash) === undefined;
}

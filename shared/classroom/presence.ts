import type { StudentId } from '../protocol';

/** What the server knows and the log does not. Times are in milliseconds since 1970. */
export interface Presence {
  now: number;
  /** When the room came into memory. Nobody is blamed for time that the server was down. */
  loadedAt: number;
  /** Since when the student has had no connection; undefined while there is one. */
  offlineSince(student: StudentId): number | undefined;
}

export const ERROR_CODES = [
  // Getting in
  'unknown-room',
  'expired-room',
  'damaged-room',
  'bad-token',
  'outdated-page',
  'host-key',
  'not-local',
  'too-many-rooms',
  'too-fast',
  'room-locked',
  'room-full',
  'bad-name',
  'number-taken',
  'number-not-listed',
  'number-too-long',
  'table-full',
  // Any command
  'invalid-command',
  'forbidden',
  'not-saved',
  'limit-reached',
  'no-change',
  // The teacher's
  'unknown-lesson',
  'unsuitable-variant',
  'invalid-scenario',
  'invalid-course',
  'too-many-attempts',
  'extension-too-early',
  'roster-unreadable',
  'roster-too-large',
  'roster-numbers-destroyed',
  'unknown-student',
  'unknown-table',
  'unknown-run',
  'no-round',
  'not-now',
  'room-used-up',
  'repeated',
  'no-tables',
  'nothing-to-ask',
  'other-student',
  // Moves
  'paused',
  'no-seat',
  'not-offered',
  'budget-spent',
  'impossible-answer',
  'unknown-id',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** A command that was refused, and so changed nothing. */
export class RequestError extends Error {
  constructor(
    readonly code: ErrorCode,
    /** The cause in English, for programs and for files with a fault in them. */
    readonly detail?: string,
  ) {
    super(detail ?? code);
  }
}

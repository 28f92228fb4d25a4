/** Whom a log entry concerns, so that a move is sent on to nobody else. Sets hold token hashes. */
export interface Touched {
  everyone: boolean;
  /** Students who need a whole view. */
  views: Set<string>;
  /** Students of whose view only the seat changed. */
  seats: Set<string>;
  /** The same, where that can wait: a message has queued behind the one that they are answering. */
  inboxes: Set<string>;
  /** Students who only watch, so that their views can be coalesced. */
  spectators: Set<string>;
  /** Tables whose next duty may have changed. */
  tables: Set<number>;
  /** The teacher needs a whole view, not just the round's progress. */
  roster: boolean;
}

export function noneTouched(): Touched {
  return {
    everyone: false,
    views: new Set(),
    seats: new Set(),
    inboxes: new Set(),
    spectators: new Set(),
    tables: new Set(),
    roster: false,
  };
}

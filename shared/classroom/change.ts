// What deciding a command comes to, and what applying it reports.
import type { AttemptId, Receipt, StudentId } from '../protocol';
import type { Context } from './context';

/** With neither events nor a receipt, the sender is told that nothing changed. */
export type Ruling<Event> = Event[] | { events?: Event[]; receipt: Receipt };

/** What the server does by itself, such as a bot's move, so that nobody holds up a table. */
export interface Chore<Event> {
  at: number;
  events(context: Context): Event[];
}

/** Whom log entries concern, so that a move is sent on to nobody else. */
export interface Touched {
  everyone: boolean;
  /** The projector and the consoles are to be told at once. */
  screens: boolean;
  students: Set<StudentId>;
  /** Only the run that these students play or watch has changed. */
  players: Set<StudentId>;
  /** The token hashes of devices that have come to stand for someone else, or for nobody. */
  devices: Set<string>;
  /** The runs and attempts whose next chore may have changed. */
  chores: Set<string>;
  /** The attempts that have ended, each with the positions of its entries in the log. */
  ended: Map<AttemptId, number[]>;
}

export function noneTouched(): Touched {
  return {
    everyone: false,
    screens: false,
    students: new Set(),
    players: new Set(),
    devices: new Set(),
    chores: new Set(),
    ended: new Map(),
  };
}

/** The log entry that is being applied. */
export interface Moment {
  at: number;
  /** What a deadline is compared with. */
  date: number;
  position: number;
  touched: Touched;
}

/** Looks up what a log refers to, which only a damaged one lacks. */
export function known<Key, Value>(map: ReadonlyMap<Key, Value> | undefined, key: Key): Value {
  const value = map?.get(key);
  if (value === undefined) throw new Error(`The log refers to an unknown ${key}`);
  return value;
}

/** The event, unless `current` has the wanted values already. */
export function ifChanged<Event>(current: object, wanted: object, event: Event): Event[] {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify((current as Record<string, unknown>)[key]) !== JSON.stringify(value);
  return Object.entries(wanted).some(differs) ? [event] : [];
}

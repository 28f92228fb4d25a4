import type { Presence } from './presence';
import type { Room, Seat, Student } from './room';

/** Signs of life restart the clock only this many times over, so that nobody holds a table for ever. */
const MOST_EXTENSIONS = 3;

export function idleLimitMs({ settings }: Room, student: Student): number | null {
  return settings.idleSeconds === null || student.noClock ? null : settings.idleSeconds * 1000;
}

/** Since when the seat's student has kept an input waiting. A pause or an outage starts it anew. */
export function waitingSince(room: Room, seat: Seat, presence: Presence): number | undefined {
  if (seat.waitingSince === undefined) return undefined;
  return room.paused || room.hold
    ? presence.now
    : Math.max(seat.waitingSince, room.resumedAt, presence.loadedAt);
}

/** When the idle clock started: with the wait, or with the student's latest sign of life. */
export function idleSince(room: Room, seat: Seat, presence: Presence): number | undefined {
  const since = waitingSince(room, seat, presence);
  if (since === undefined || !seat.student) return since;
  const latest = since + MOST_EXTENSIONS * (idleLimitMs(room, seat.student) ?? Infinity);
  return Math.max(since, Math.min(seat.activeAt, latest));
}

import type { Estimate } from '../../protocol';
import { COMFORTABLE_MOVES, ROOM_LIMITS } from '../../protocol';
import { hasRoomForRuns } from '../capacity';
import { lessonOf } from '../plans';
import type { Rehearsal } from '../rehearsal';
import { plannedRehearsal } from '../rehearsal';
import type { Room } from '../room';
import type { Groups } from '../seating';
import { seatCount } from '../seating';

/** An assumption, not a measurement: reading an input, composing the answer, the odd slip. */
const SECONDS_A_MOVE = 15;

function largestTable(
  room: Room,
  groups: Groups,
): Omit<Rehearsal, 'scenario'> & { seats: number; botsOnly: boolean } {
  if (groups.size === 0) return { moves: 0, traffic: 0, depth: 0, seats: 0, botsOnly: true };
  const { plan, settings } = room;
  const lesson = lessonOf(plan);
  const botsOnly = lesson?.staging === 'demonstration';
  const sizes = [...groups.values()].map(({ length }) => length);
  const seats = seatCount(plan, settings, botsOnly ? 0 : Math.max(...sizes));
  return { ...plannedRehearsal(room, seats), seats, botsOnly };
}

/** Whether the planned round would not fit in what the room may still store. */
export function isUsedUp(room: Room, groups: Groups): boolean {
  if (room.rounds.length >= ROOM_LIMITS.rounds) return true;
  // A fresh room would be no help to a first round.
  const traffic = room.rounds.length === 0 ? 0 : largestTable(room, groups).traffic;
  return !hasRoomForRuns(room, groups.size, traffic);
}

export function estimateOf(room: Room, groups: Groups): Estimate {
  const demonstration = lessonOf(room.plan)?.staging === 'demonstration';
  const { seats, moves, depth, botsOnly } = largestTable(room, groups);
  const movesPerStudent = botsOnly ? 0 : Math.round((10 * moves) / Math.max(1, seats)) / 10;
  const seconds = demonstration ? (moves * room.settings.botPaceMs) / 1000 : depth * SECONDS_A_MOVE;
  const playing = demonstration ? 0 : seats;
  return {
    tables: groups.size,
    seats,
    moves,
    movesPerStudent,
    minutes: Math.max(1, Math.ceil(seconds / 60)),
    tooLong: movesPerStudent > COMFORTABLE_MOVES,
    watchers: [...groups.values()].reduce(
      (sum, { length }) => sum + Math.max(0, length - playing),
      0,
    ),
  };
}

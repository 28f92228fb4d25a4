import { freeSeat } from './free-seat';
import { openHunt } from './hunt';
import type { Presence } from './presence';
import { isConnected } from './presence';
import type { Room, Student, Table } from './room';
import type { HostCommand } from './table-tasks';
import { isTableOver } from './tables';

/** Phones that drop within this time drop "at once": a dead link takes a while to be noticed. */
const AT_ONCE_MS = 40_000;
const SHARE_THAT_HOLDS = 1 / 3;
const FEWEST_THAT_HOLD = 3;
/** After this, those who are there go on without the others. */
const LONGEST_HOLD_MS = 180_000;

/** A hunt has a clock too, which an outage must not run down. */
function isUnderWay(table: Table): boolean {
  return openHunt(table) !== undefined || (!table.finishing && !isTableOver(table));
}

function playersOf(room: Room): Student[] {
  return [...room.students.values()].filter(
    ({ table, seat }) => table && seat && isUnderWay(table),
  );
}

/** When each player dropped, if that was after `since`. A restart drops all who had not yet gone. */
function dropTimes(players: Student[], since: number, presence: Presence): number[] {
  return players.flatMap(({ tokenHash, seat }) => {
    const offlineSince = presence.offlineSince(tokenHash);
    if (offlineSince === undefined) return [];
    if (seat?.takenOver && offlineSince <= presence.loadedAt) return [];
    const at = Math.max(offlineSince, presence.loadedAt);
    return at >= since ? at : [];
  });
}

function holdTask(room: Room, presence: Presence): HostCommand | undefined {
  const { now, loadedAt } = presence;
  const { hold } = room;
  const players = playersOf(room);
  const many = players.length * SHARE_THAT_HOLDS;
  if (hold) {
    const missing = dropTimes(players, hold.since - AT_ONCE_MS, presence).length;
    const mostAreBack = missing === 0 || missing < many / 2;
    const waitedEnough = now >= Math.max(hold.since, loadedAt) + LONGEST_HOLD_MS;
    const goesOn = mostAreBack || (waitedEnough && missing < players.length);
    return goesOn ? { type: 'hold', reason: null } : undefined;
  }
  if (room.paused) return undefined;
  const dropped = dropTimes(players, Math.max(now - AT_ONCE_MS, room.resumedAt + 1), presence);
  if (dropped.length === 0 || dropped.length < many) return undefined;
  if (dropped.every((at) => at === loadedAt)) return { type: 'hold', reason: 'server' };
  return dropped.length >= FEWEST_THAT_HOLD ? { type: 'hold', reason: 'network' } : undefined;
}

/** Someone who was away at the start gets a place on returning, and a watcher a seat that is freed. */
function seatTask(room: Room, presence: Presence): HostCommand | undefined {
  if (!room.round?.tables.size || room.round.closed) return undefined;
  for (const student of room.students.values()) {
    const { table, seat } = student;
    if (seat || !isConnected(student, presence)) continue;
    if (!table || freeSeat(table) !== undefined) return { type: 'seat', student: student.id };
  }
  return undefined;
}

/** What is due now in the room as a whole. It looks at every student, so it is not for each move. */
export function nextRoomTask(room: Room, presence: Presence): HostCommand | undefined {
  return holdTask(room, presence) ?? seatTask(room, presence);
}

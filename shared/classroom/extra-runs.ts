// A table that finishes early plays another set-up, and adds a point to the hall's chart. It earns
// no marks: every student is marked on one run a round, however quick their table is.
import { hasRoomForRuns } from './capacity';
import type { Room, StoredRun, Table } from './room';
import { seatedStudents, tablesOf } from './tables';

/** To take in the ending, or to open its replay. */
const ENDING_SHOWN_MS = 8_000;
const MOST_EXTRA_RUNS = 8;

/** The run that counts: the table's first in the round, or whatever the teacher made follow it. */
export function mainRunOf({ stored, earlierRuns }: Table): StoredRun {
  return [stored, ...[...earlierRuns].reverse()].find(({ extra }) => !extra) ?? stored;
}

export function isAnyOnMainRun(room: Room): boolean {
  return tablesOf(room).some(
    ({ stored, finishing }) => stored.earnsMarks && !stored.end && !finishing,
  );
}

function hasPlayed(table: Table): boolean {
  return seatedStudents(table).some(({ seat }) => !seat?.takenOver);
}

/** Not after a fault, a play-on or the teacher's Finish: that table has other business. */
export function isWaitingForOthers(room: Room, table: Table): boolean {
  const { plan, origin, end } = table.stored;
  if (!end || !plan.vary || plan.traitor || origin !== 'start' || table.closed) return false;
  if (room.lecture.step !== 'play' || room.settings.selfPaced || table.hurried) return false;
  if (table.earlierRuns.length >= MOST_EXTRA_RUNS || !hasRoomForRuns(room, 1)) return false;
  return hasPlayed(table) && isAnyOnMainRun(room);
}

/** Undefined while someone at the table reads the replay, or the room stands still. */
export function extraRunDueAt(room: Room, table: Table): number | undefined {
  if (room.paused || room.hold || !isWaitingForOthers(room, table)) return undefined;
  if (seatedStudents(table).some(({ id }) => table.readers.has(id))) return undefined;
  return Math.max(table.restingSince, room.resumedAt) + ENDING_SHOWN_MS;
}

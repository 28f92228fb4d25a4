// A table that finishes early plays another set-up, and adds a point to the hall's chart. It earns
// no marks: every student is marked on one run a round, however quick their table is.
import { hasRoomForRuns } from './capacity';
import { isSecret } from './hunt';
import type { Room, StoredRun, Table } from './room';
import { seatedStudents } from './tables';

/** To take in the ending, or to open its replay. */
const ENDING_SHOWN_MS = 8_000;
const MOST_EXTRA_RUNS = 8;

/** The run that counts: the table's first in the round, or whatever the teacher made follow it. */
export function mainRunOf({ stored, earlierRuns }: Table): StoredRun {
  return [stored, ...[...earlierRuns].reverse()].find(({ extra }) => !extra) ?? stored;
}

/** Until the teacher moves on, or every table has finished its main run and any hunt after it. */
export function isHallPlaying({ round, lecture }: Room): boolean {
  if (!round || lecture.step !== 'play') return false;
  for (const { stored, finishing } of round.tables.values()) {
    if (stored.earnsMarks && !finishing && (!stored.end || isSecret(stored))) return true;
  }
  return false;
}

/** Not after a fault, a play-on or the teacher's Finish: that table has other business. */
export function isWaitingForOthers(room: Room, table: Table): boolean {
  const { plan, origin, end } = table.stored;
  if (!plan.vary || plan.traitor || room.settings.selfPaced || !hasRoomForRuns(room, 1))
    return false;
  if (!end || origin !== 'start' || table.closed || table.hurried) return false;
  return table.earlierRuns.length < MOST_EXTRA_RUNS && isHallPlaying(room);
}

/** Undefined while someone at the table reads the replay, or nobody there is playing. */
export function extraRunDueAt(room: Room, table: Table): number | undefined {
  if (room.paused || room.hold || !isWaitingForOthers(room, table)) return undefined;
  const students = seatedStudents(table);
  if (students.every(({ seat }) => seat?.takenOver)) return undefined;
  if (students.some(({ id }) => table.readers.has(id))) return undefined;
  return Math.max(table.restingSince, room.resumedAt) + ENDING_SHOWN_MS;
}

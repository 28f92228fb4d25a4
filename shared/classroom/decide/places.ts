// Where a student who has no place yet sits down in the open round.
import { RequestError, ROOM_LIMITS } from '../../protocol';
import { hasRoomForRuns } from '../capacity';
import { freeSeat } from '../free-seat';
import type { RoomEvent } from '../log';
import { lessonOf } from '../plans';
import type { Context } from '../presence';
import type { Room, Round, Student, Table } from '../room';
import { isRoundOver, isTableOver, studentsAt, tablesOf } from '../tables';
import { requireOpenRound } from './require';
import { newTable } from './runs';

/** On a free seat, or else as a watcher. */
export function placeAt(table: Table, student: Student): RoomEvent {
  return { type: 'seated', student: student.id, table: table.number, process: freeSeat(table) };
}

/** A table still playing before a finished one, a seat before watching, then the fewest people. */
function bestTable(room: Room): Table {
  const drawbacks = (table: Table): number[] => [
    Number(isTableOver(table)),
    Number(freeSeat(table) === undefined),
    studentsAt(table).length,
  ];
  const ranked = tablesOf(room).map((table) => ({ table, drawbacks: drawbacks(table) }));
  ranked.sort(
    (a, b) =>
      a.drawbacks.map((value, index) => value - (b.drawbacks[index] ?? 0)).find(Boolean) ?? 0,
  );
  if (!ranked[0]) throw new RequestError('no-round');
  return ranked[0].table;
}

/** Whether the round has numbered tables that a student can be at one or another of. */
export function hasTables(room: Room, { plan }: Pick<Round, 'plan'>): boolean {
  return !lessonOf(plan)?.staging && room.settings.seating !== 'seminar';
}

function openTableFor(room: Room, student: Student, context: Context, number?: number): RoomEvent {
  const round = requireOpenRound(room);
  if (!hasRoomForRuns(room, 1)) return placeAt(bestTable(room), student);
  number ??= Math.max(...round.tables.keys()) + 1;
  return newTable(room, round.plan, { number, student }, context);
}

/** Finds a place in the open round, if there is one: at the `wished` table, or wherever is best. */
export function placeInRound(
  room: Room,
  student: Student,
  wished: number | undefined,
  context: Context,
): RoomEvent[] {
  const { round } = room;
  if (!round || round.closed || round.tables.size === 0) return [];
  const number = hasTables(room, round) ? wished : undefined;
  const table = number === undefined ? bestTable(room) : round.tables.get(number);
  if (!table) return [openTableFor(room, student, context, number)];
  return table === student.table ? [] : [placeAt(table, student)];
}

/** Half a hall's phones may be asleep at the start, so those who wake get new tables if need be. */
export function placeReturning(room: Room, student: Student, context: Context): RoomEvent[] {
  if (student.table) return [placeAt(student.table, student)];
  const wished = room.settings.seating === 'chosen' ? student.chosenTable : undefined;
  const needsTable =
    wished === undefined &&
    hasTables(room, requireOpenRound(room)) &&
    !isRoundOver(room) &&
    freeSeat(bestTable(room)) === undefined;
  if (needsTable) return [openTableFor(room, student, context)];
  return placeInRound(room, student, wished, context);
}

/** A table does not outlast the only student at it, such as one whose number was a typo. */
export function dropIfAlone(room: Room, { table }: Student): RoomEvent[] {
  const isAlone = table && !table.closed && studentsAt(table).length === 1;
  return isAlone && tablesOf(room).length > 1
    ? [{ type: 'table-dropped', table: table.number }]
    : [];
}

export function chooseTable(room: Room, student: Student, table: number): RoomEvent[] {
  if (student.chosenTable === table) return [];
  let others = 0;
  for (const other of room.students.values()) if (other.chosenTable === table) others += 1;
  if (others >= ROOM_LIMITS.maxTableSize) throw new RequestError('table-full');
  return [{ type: 'table-chosen', student: student.id, table }];
}

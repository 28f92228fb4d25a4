import type { ProcessId } from '../../model/message';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { RoomEvent } from '../log';
import { lessonOf } from '../plans';
import type { Context } from '../presence';
import type { Room, Student, Table } from '../room';
import { isTableOver, seatedStudents, tablesOf, willRecover } from '../room';
import { newTable } from './runs';

/** A bot's seat that a student could still play. */
function freeSeat(table: Table): ProcessId | undefined {
  if (table.network || lessonOf(table.kept.plan)?.staging === 'demonstration') return undefined;
  return table.kept.scenario.processes.find((id) => {
    const seat = table.seats.get(id);
    return seat && !seat.student && (seat.state.up || willRecover(table, id));
  });
}

function placeAt(table: Table, student: Student): RoomEvent {
  return { type: 'seated', student: student.id, table: table.number, process: freeSeat(table) };
}

/** A table still playing before a finished one, a seat before watching, then the fewest people. */
function bestTable(tables: Table[]): Table | undefined {
  const drawbacks = (table: Table): number[] => [
    Number(isTableOver(table)),
    Number(freeSeat(table) === undefined),
    seatedStudents(table).length + table.watchers.size,
  ];
  const ranked = tables.map((table) => ({ table, drawbacks: drawbacks(table) }));
  ranked.sort(
    (a, b) =>
      a.drawbacks.map((value, index) => value - (b.drawbacks[index] ?? 0)).find(Boolean) ?? 0,
  );
  return ranked[0]?.table;
}

/** Finds a place in the open round, if there is one: at the `wished` table, or wherever is best. */
export function placeInRound(
  room: Room,
  student: Student,
  wished: number | undefined,
  context: Context,
): RoomEvent[] {
  const { round } = room;
  if (!round || round.closed) return [];
  const lesson = lessonOf(round.plan);
  if (lesson?.allowance) {
    const number = Math.max(...round.tables.keys()) + 1;
    return student.table ? [] : [newTable(room, round, { number, student }, context)];
  }
  const oneTable = lesson?.staging !== undefined || room.settings.seating === 'seminar';
  const number = oneTable ? undefined : wished;
  const table = number === undefined ? bestTable(tablesOf(room)) : round.tables.get(number);
  if (table) return table === student.table ? [] : [placeAt(table, student)];
  return number === undefined ? [] : [newTable(room, round, { number, student }, context)];
}

export function chooseTable(room: Room, student: Student, table: number): RoomEvent {
  let others = 0;
  for (const other of room.students.values()) {
    if (other !== student && other.chosenTable === table) others += 1;
  }
  if (others >= ROOM_LIMITS.maxTableSize) throw new RequestError('table-full');
  return { type: 'table-chosen', student: student.id, table };
}

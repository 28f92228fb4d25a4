import { RequestError } from '../../protocol';
import { freeSeat } from '../free-seat';
import type { RoomEvent } from '../log';
import type { Context } from '../presence';
import type { Room, Student } from '../room';
import { deal } from '../seating';
import { studentsOf } from '../students';
import { isRoundOver, isTableOver, studentsAt } from '../tables';
import { chooseTable, dropIfAlone, hasTables, placeAt, placeInRound } from './places';
import type { Ruling } from './require';
import { requireTable } from './require';

/** Leaves the student's table for another one of the open round. */
export function goToTable(room: Room, student: Student, to: number, context: Context): RoomEvent[] {
  const { round } = room;
  const placed = placeInRound(room, student, to, context);
  if (!round || placed.length === 0 || !student.table) return placed;
  const opensTable = !round.tables.has(to) && studentsAt(student.table).length === 1;
  if (opensTable) return [...placed, { type: 'table-dropped', table: student.table.number }];
  return [...placed, ...dropIfAlone(room, student)];
}

/** A student's own choice. One who plays with others stays until the table's next run. */
export function decideTableChoice(
  room: Room,
  student: Student,
  number: number,
  context: Context,
): RoomEvent[] {
  const { settings, round } = room;
  if (settings.seating !== 'chosen') throw new RequestError('not-now');
  const { table, seat } = student;
  const goesOn = table && (!isTableOver(table) || settings.selfPaced);
  const leavesNow =
    round && hasTables(room, round) && (!seat || (goesOn && studentsAt(table).length === 1));
  const placed = leavesNow ? goToTable(room, student, number, context) : [];
  return [...chooseTable(room, student, number), ...placed];
}

/** Between rounds the move is tried on the coming deal, so that "moved" is true. */
function moveForNextRound(room: Room, student: Student, number: number): Ruling {
  const { plan, settings } = room;
  if (!hasTables(room, room)) throw new RequestError('no-tables');
  const students = studentsOf(room);
  if (!deal(plan, settings, students).has(number)) throw new RequestError('unknown-table');
  const moved = { ...student, chosenTable: number };
  const dealt = deal(
    plan,
    settings,
    students.map((each) => (each === student ? moved : each)),
  );
  if (!dealt.get(number)?.includes(moved)) throw new RequestError('table-full');
  const events = chooseTable(room, student, number);
  if (events.length === 0) throw new RequestError('no-change');
  return { events, reply: { later: true } };
}

export function decideMoveStudent(room: Room, student: Student, number: number): Ruling {
  const { round, settings } = room;
  const playsOn = round && !round.closed && (settings.selfPaced || !isRoundOver(room));
  if (!playsOn) return moveForNextRound(room, student, number);
  if (!hasTables(room, round)) throw new RequestError('no-tables');
  const table = requireTable(room, number);
  const chosen = chooseTable(room, student, number);
  if (table === student.table) {
    if (chosen.length === 0 || student.chosenTable === undefined)
      throw new RequestError('no-change');
    return { events: chosen };
  }
  const over = isTableOver(table);
  if (over && !settings.selfPaced) return moveForNextRound(room, student, number);
  if (!over && freeSeat(table) === undefined) throw new RequestError('table-full');
  const events = [...chosen, placeAt(table, student), ...dropIfAlone(room, student)];
  return { events, reply: over ? { later: true } : undefined };
}

/** Each takes the other's place, now and in the rounds to come. */
export function decideSwap(
  room: Room,
  student: Student,
  other: Student,
  seen: number,
): RoomEvent[] {
  const table = requireTable(room, seen);
  if (other.table !== table) throw new RequestError('repeated');
  if (!room.round || !hasTables(room, room.round)) throw new RequestError('no-tables');
  if (table === student.table) throw new RequestError('no-change');
  const takesPlaceOf = (mover: Student, { table, seat }: Student): RoomEvent[] => {
    // Nobody is given the seat of a run that they did not play.
    if (!table || isTableOver(table)) throw new RequestError('not-now');
    const place = { student: mover.id, table: table.number };
    return [
      { type: 'table-chosen', ...place },
      { type: 'seated', ...place, process: seat?.state.id },
    ];
  };
  return [...takesPlaceOf(student, other), ...takesPlaceOf(other, student)];
}

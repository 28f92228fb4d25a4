import type { ProcessId } from '../../model/message';
import type { Seat, Student, Table } from '../room';
import type { Touched } from '../touched';
import { touchStudent } from '../touched';
import { known } from './known';

/** A bot plays the seat from now on, unless someone has just taken it. */
export function leaveTable(student: Student, touched: Touched): void {
  const { table, seat } = student;
  if (!table) return;
  if (seat?.student === student) seat.student = undefined;
  table.watchers.delete(student);
  touched.tables.add(table.number);
  touchStudent(student, touched);
  student.table = undefined;
  student.seat = undefined;
}

/** The student plays the seat again, with a fresh clock. */
export function reclaim(seat: Seat, at: number): void {
  seat.takenOver = undefined;
  seat.ignored = undefined;
  if (seat.waitingSince !== undefined) seat.waitingSince = at;
}

/** Without a process, as a watcher. */
export function sitDown(
  student: Student,
  table: Table,
  id: ProcessId | undefined,
  at: number,
): void {
  student.table = table;
  if (id === undefined) {
    table.watchers.add(student);
    return;
  }
  const seat = known(table.seats, id);
  seat.student = student;
  seat.guess = undefined;
  seat.botMoves = 0;
  // The last player's tries and hints are not the newcomer's.
  for (const { serial } of [...seat.state.own, ...seat.state.inbox]) table.help.delete(serial);
  student.seat = seat;
  reclaim(seat, at);
}

/** Starts and stops the seats' clocks, and tells those whose view the last step changed. */
export function updateSeats(table: Table, at: number, touched: Touched): void {
  for (const seat of table.seats.values()) {
    const { own, inbox, up } = seat.state;
    const inputs = own.length + inbox.length;
    seat.waitingSince = inputs === 0 ? undefined : (seat.waitingSince ?? at);
    if (inputs !== seat.inputs || !up) touchStudent(seat.student, touched);
    seat.inputs = inputs;
  }
  for (const watcher of table.watchers) touchStudent(watcher, touched);
}

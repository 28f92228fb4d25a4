import type { ProcessId } from '../../model/message';
import { ROOM_LIMITS } from '../../protocol';
import type { RosterEvent } from '../log';
import type { Room, Student, Table } from '../room';
import { mergeRecords } from '../scores';
import type { Touched } from '../touched';
import { known } from './known';
import { reclaim } from './table';

/** A bot plays the seat from now on. */
export function leaveTable(student: Student, touched: Touched): void {
  const { table, seat } = student;
  if (!table) return;
  if (seat) seat.student = undefined;
  if (table.network?.student === student) table.network.student = undefined;
  table.watchers.delete(student);
  touched.tables.add(table.number);
  student.table = undefined;
  student.seat = undefined;
}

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
  seat.help.clear();
  student.seat = seat;
  reclaim(seat, at);
}

function forget(room: Room, student: Student, touched: Touched): void {
  leaveTable(student, touched);
  room.students.delete(student.id);
  room.devices.delete(student.tokenHash);
  room.predictions?.delete(student.id);
  room.replies.delete(student.id);
}

function giveBack(room: Room, student: Student, device: Student, touched: Touched): void {
  forget(room, device, touched);
  mergeRecords(student, device);
  device.mergedInto = student;
  room.devices.delete(student.tokenHash);
  student.tokenHash = device.tokenHash;
  room.devices.set(student.tokenHash, student);
}

export function evolveRoster(room: Room, event: RosterEvent, at: number, touched: Touched): void {
  if (event.type === 'joined') {
    const { student: id, tokenHash, name, studentNumber } = event;
    const joined = { id, tokenHash, name, studentNumber, noClock: false, record: new Map() };
    room.students.set(id, joined);
    room.devices.set(tokenHash, joined);
    room.removedDevices.delete(tokenHash);
    room.everJoined += 1;
  }
  const student = known(room.students, event.student);
  touched.roster = true;
  touched.views.add(student.tokenHash);

  switch (event.type) {
    case 'renamed':
      student.name = event.name;
      break;
    case 'table-chosen':
      student.chosenTable = event.table;
      break;
    case 'exempted':
      student.noClock = event.noClock;
      break;
    case 'removed':
      forget(room, student, touched);
      room.removedDevices.add(student.tokenHash);
      break;
    case 'given-back':
      giveBack(room, student, known(room.students, event.device), touched);
      if (student.seat) reclaim(student.seat, at);
      touched.views.add(student.tokenHash);
      break;
    case 'seated':
      leaveTable(student, touched);
      sitDown(student, known(room.round?.tables, event.table), event.process, at);
      break;
  }
  if (student.table) touched.tables.add(student.table.number);
  // A seminar's network grows with the class, and those who predict are told its size.
  if (room.predictions && room.students.size <= ROOM_LIMITS.seminarSize) touched.everyone = true;
}

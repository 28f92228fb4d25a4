import type { Reply, RunId, StudentId } from '../../protocol';
import { RequestError } from '../../protocol';
import { hasRoomForRuns, hasRoomForSteps } from '../capacity';
import type { RoomEvent } from '../log';
import type { Room, Round, Seat, Student, Table } from '../room';

/** What a command comes to. With neither events nor a reply, the sender is told that nothing changed. */
export interface Ruling {
  events: RoomEvent[];
  reply?: Reply;
}

export function requireStudent(room: Room, id: StudentId): Student {
  const student = room.students.get(id);
  if (!student) throw new RequestError('unknown-student');
  return student;
}

export function requireOpenRound({ round }: Room): Round {
  if (!round || round.closed) throw new RequestError('no-round');
  return round;
}

export function requireTable(room: Room, number: number): Table {
  const table = requireOpenRound(room).tables.get(number);
  if (!table) throw new RequestError('unknown-table');
  return table;
}

/** The student's table, if it is still on the run that their command was meant for. */
export function requireOwnTable({ table }: Student, run: RunId): Table {
  if (!table) throw new RequestError('no-seat');
  if (table.stored.id !== run || table.closed) throw new RequestError('not-offered');
  return table;
}

export function requireSeat({ seat }: Student): Seat {
  if (!seat) throw new RequestError('no-seat');
  return seat;
}

export function requireRoomForSteps(room: Room, table: Table): void {
  if (!hasRoomForSteps(room, table)) throw new RequestError('limit-reached');
}

export function requireRoomForRun(room: Room): void {
  if (!hasRoomForRuns(room, 1)) throw new RequestError('room-used-up');
}

export function requireUnpaused(room: Room): void {
  if (room.paused) throw new RequestError('paused');
}

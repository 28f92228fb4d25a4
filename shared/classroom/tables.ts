import type { ProcessId } from '../model/message';
import { isOver } from '../sim/inputs';
import type { Room, Seat, Student, Table } from './room';

export function isTableOver(table: Table): boolean {
  return table.closed || isOver(table.run.world);
}

export function tablesOf(room: Room): Table[] {
  return [...(room.round?.tables.values() ?? [])];
}

export function isRoundOver(room: Room): boolean {
  return room.round && 'puzzle' in room.round.plan
    ? room.round.closed
    : tablesOf(room).every(isTableOver);
}

export function seatedStudents(table: Table): Student[] {
  return [...table.seats.values()].flatMap(({ student }) => student ?? []);
}

export function studentsAt(table: Table): Student[] {
  return [...seatedStudents(table), ...table.watchers];
}

/** Why a bot answers for this seat's student, if one does. */
export function botReason(
  table: Table,
  seat: Seat,
): 'idle' | 'disconnected' | 'teacher' | undefined {
  return table.finishing ? 'teacher' : seat.takenOver;
}

/** A token that circles for ever would take people an hour to spend the budget on. */
export function isCircling(table: Table): boolean {
  return table.movesSinceFault > table.circlingAfter;
}

export function willRecover({ run: { world } }: Table, id: ProcessId): boolean {
  const toCome = world.events.slice(world.nextEvent);
  return toCome.some((event) => 'recover' in event && event.recover === id);
}

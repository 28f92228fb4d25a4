import type { Room, Student, Table } from './room';
import { isTableOver, studentsAt } from './tables';

/** Whom a log entry concerns, so that a move is sent on to nobody else. */
export interface Touched {
  everyone: boolean;
  /** The token hashes of the students whose views may have changed. */
  students: Set<string>;
  /** Tables whose next task may have changed. */
  tables: Set<number>;
}

export function noneTouched(): Touched {
  return { everyone: false, students: new Set(), tables: new Set() };
}

export function touchStudent(student: Student | undefined, touched: Touched): void {
  if (student) touched.students.add(student.tokenHash);
}

export function touchTable(table: Table, touched: Touched): void {
  touched.tables.add(table.number);
  for (const student of studentsAt(table)) touchStudent(student, touched);
}

/** Whether the device only looks on at a table, so that nobody waits for its view. */
export function isWatching(room: Room, tokenHash: string): boolean {
  const student = room.devices.get(tokenHash);
  if (!student?.table) return false;
  return !student.seat?.state.up;
}

/** Whether the device's student has a seat in a run that goes on. */
export function isAtPlay(room: Room, tokenHash: string): boolean {
  const student = room.devices.get(tokenHash);
  return student?.seat !== undefined && student.table !== undefined && !isTableOver(student.table);
}

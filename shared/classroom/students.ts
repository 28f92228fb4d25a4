import type { Room, Student } from './room';

export function newStudent(
  room: Room,
  { tokenHash, name, studentNumber }: Pick<Student, 'tokenHash' | 'name' | 'studentNumber'>,
  at: number,
): Student {
  return {
    id: room.everyone.size + 1,
    tokenHash,
    name,
    studentNumber,
    namedByTeacher: false,
    noClock: false,
    joinedAt: at,
    joinedInRound: room.rounds.length,
    marks: [],
    merged: [],
    excused: [],
  };
}

/** In order of joining, which a student who is brought back keeps. */
export function studentsOf(room: Room): Student[] {
  return [...room.students.values()].sort((a, b) => a.id - b.id);
}

/** A name that the teacher has corrected stays corrected. */
export function mayRename(room: Room, student: Student): boolean {
  return !student.namedByTeacher && !room.settings.locked;
}

/** Whether `device` could be `student` on another phone, and not a classmate who is playing. */
export function couldBeSameStudent(student: Student, device: Student): boolean {
  if (device.id <= student.id) return false;
  // Whoever changes phones stops playing on the old one first.
  if (student.movedAt !== undefined && device.joinedAt > student.movedAt) return true;
  const dealtIn = device.table !== undefined && device.joinedInRound < device.table.stored.round;
  return device.movedAt === undefined && !(dealtIn && student.table);
}

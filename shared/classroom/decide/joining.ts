import type { StudentCommand, StudentId } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { RoomEvent } from '../log';
import { isSameName, isSameNumber, nameFor, studentNumberFrom } from '../names';
import type { Context } from '../presence';
import type { Room, Student } from '../room';
import { couldBeSameStudent, newStudent } from '../students';
import { chooseTable, dropIfAlone, placeInRound } from './places';
import { requireStudent } from './require';

function requireFreeNumber(room: Room, number: string | undefined, owner?: Student): void {
  // In homework both claims stand, until the teacher settles them.
  if (!number || room.homework) return;
  for (const other of room.students.values()) {
    if (other === owner || !isSameNumber(other.studentNumber, number)) continue;
    throw new RequestError('number-taken');
  }
}

/** Someone who gives both the number and the name of an earlier entry is that student again. */
function earlierEntry(room: Room, name: string, number: string | undefined): Student | undefined {
  if (!number || room.homework) return undefined;
  const entries = [...room.everyone.values()].filter(
    (entry) =>
      !entry.mergedInto &&
      isSameNumber(entry.studentNumber, number) &&
      isSameName(entry.name, name),
  );
  return (
    entries.find(({ id }) => room.students.has(id)) ??
    entries.find((entry) => canRestore(room, entry))
  );
}

function canRestore(room: Room, student: Student): boolean {
  return room.removedDevices.get(student.tokenHash)?.student === student;
}

export function decideJoin(
  room: Room,
  tokenHash: string,
  command: Extract<StudentCommand, { type: 'join' }>,
  context: Context,
): RoomEvent[] {
  const { settings } = room;
  if (settings.locked) throw new RequestError('room-locked');
  if (room.students.size >= ROOM_LIMITS.students) throw new RequestError('room-full');
  const name = nameFor(room, command.name);
  const studentNumber = settings.askStudentNumber
    ? studentNumberFrom(command.studentNumber)
    : undefined;
  if (room.homework && !studentNumber) {
    throw new RequestError('invalid-command', 'homework needs a student number');
  }
  const newcomer = newStudent(room, { tokenHash, name, studentNumber }, context.now);
  const joined: RoomEvent = {
    type: 'joined',
    student: newcomer.id,
    tokenHash,
    name,
    studentNumber,
  };

  const returning = room.removedDevices.get(tokenHash)?.student;
  const earlier = earlierEntry(room, name, studentNumber);
  if (earlier && earlier !== returning) {
    const student = earlier.id;
    if (room.students.has(student))
      return [joined, { type: 'given-back', student, device: newcomer.id }];
    requireFreeNumber(room, studentNumber);
    return [
      { type: 'restored', student },
      joined,
      { type: 'given-back', student, device: newcomer.id },
    ];
  }
  requireFreeNumber(room, studentNumber);
  // A removed student who joins again from the same phone keeps one row, and their marks.
  const student = returning ?? newcomer;
  const entered: RoomEvent[] = returning
    ? [
        { type: 'restored', student: student.id },
        { type: 'renamed', student: student.id, name, studentNumber, own: true },
      ]
    : [joined];
  const table = settings.seating === 'chosen' ? command.table : undefined;
  return [
    ...entered,
    ...(table === undefined ? [] : chooseTable(room, student, table)),
    ...placeInRound(room, student, table, context),
  ];
}

export function decideRename(
  room: Room,
  student: Student,
  typed: { name: string; studentNumber?: string },
  own?: true,
): RoomEvent[] {
  const name = nameFor(room, typed.name, student);
  const before = student.studentNumber ?? '';
  const studentNumber =
    typed.studentNumber === undefined ? before : (studentNumberFrom(typed.studentNumber) ?? '');
  if (name === student.name && studentNumber === before) throw new RequestError('no-change');
  if (studentNumber !== before) requireFreeNumber(room, studentNumber, student);
  return [{ type: 'renamed', student: student.id, name, studentNumber, own }];
}

export function decideRestore(room: Room, id: StudentId): RoomEvent[] {
  const student = room.everyone.get(id);
  if (!student || !canRestore(room, student)) throw new RequestError('unknown-student');
  requireFreeNumber(room, student.studentNumber);
  return [{ type: 'restored', student: id }];
}

export function decideGiveBack(room: Room, student: Student, deviceId: StudentId): RoomEvent[] {
  const device = requireStudent(room, deviceId);
  if (!couldBeSameStudent(student, device)) throw new RequestError('other-student');
  return [
    { type: 'given-back', student: student.id, device: deviceId, excused: true },
    ...dropIfAlone(room, device),
  ];
}

export function decideUndoGiveBack(room: Room, student: Student, device: StudentId): RoomEvent[] {
  const latest = student.merged.at(-1);
  if (latest?.device.id !== device) throw new RequestError('repeated');
  // The old phone has since joined as someone else.
  if (room.devices.has(latest.replaced)) throw new RequestError('not-now');
  return [{ type: 'separated', student: student.id }];
}

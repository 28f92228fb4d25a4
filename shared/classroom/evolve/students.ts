import type { StudentEvent } from '../log';
import type { Room, Student } from '../room';
import { newStudent } from '../students';
import type { Touched } from '../touched';
import { touchStudent } from '../touched';
import { known } from './known';
import { leaveTable, reclaim, sitDown } from './seats';

function enter(room: Room, student: Student): void {
  room.students.set(student.id, student);
  room.devices.set(student.tokenHash, student);
  room.removedDevices.delete(student.tokenHash);
}

function exit(room: Room, student: Student, touched: Touched): void {
  leaveTable(student, touched);
  room.students.delete(student.id);
  room.devices.delete(student.tokenHash);
  room.replies.delete(student.id);
}

function changeDevice(room: Room, student: Student, tokenHash: string, at: number): void {
  room.devices.delete(student.tokenHash);
  student.tokenHash = tokenHash;
  room.devices.set(tokenHash, student);
  if (student.seat) reclaim(student.seat, at);
}

function separate(room: Room, student: Student, at: number): void {
  const latest = student.merged.pop();
  if (!latest) throw new Error('The log undoes a merge that it does not hold');
  changeDevice(room, student, latest.replaced, at);
  latest.device.mergedInto = undefined;
  latest.device.excused = [];
  enter(room, latest.device);
}

export function evolveStudents(
  room: Room,
  event: StudentEvent,
  at: number,
  touched: Touched,
): void {
  if (event.type === 'joined') room.everyone.set(event.student, newStudent(room, event, at));
  const student = known(room.everyone, event.student);
  touchStudent(student, touched);

  switch (event.type) {
    case 'joined':
    case 'restored':
      enter(room, student);
      break;
    case 'renamed':
      student.namedByTeacher ||= !event.own && event.name !== student.name;
      student.name = event.name;
      student.studentNumber = (event.studentNumber ?? student.studentNumber) || undefined;
      break;
    case 'table-chosen':
      student.chosenTable = event.table;
      break;
    case 'exempted':
      student.noClock = event.noClock;
      if (student.seat?.waitingSince !== undefined) student.seat.waitingSince = at;
      break;
    case 'removed':
      exit(room, student, touched);
      room.removedDevices.set(student.tokenHash, { student, byTeacher: !event.own });
      break;
    case 'given-back': {
      const device = known(room.students, event.device);
      exit(room, device, touched);
      device.mergedInto = student;
      const missed = event.excused ? device.marks.filter(({ mark }) => mark === 'missed') : [];
      device.excused = missed.map(({ source }) => source);
      student.merged.push({ device, replaced: student.tokenHash });
      changeDevice(room, student, device.tokenHash, at);
      break;
    }
    case 'separated':
      separate(room, student, at);
      break;
    case 'seated':
      leaveTable(student, touched);
      sitDown(student, known(room.round?.tables, event.table), event.process, at);
      break;
  }
  touchStudent(student, touched);
  if (student.table) touched.tables.add(student.table.number);
}

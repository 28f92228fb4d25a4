import type { StudentId } from '../../protocol';
import type { Moment } from '../change';
import { known } from '../change';
import type { People, Student } from './students';
import { entriesOf } from './students';

export type PeopleEvent = { student: StudentId } & (
  | { type: 'joined'; tokenHash: string; name: string; studentNumber?: string; claims?: StudentId }
  | { type: 'renamed'; name: string; studentNumber?: string; byTeacher?: true; confirmed?: true }
  | { type: 'removed'; status: 'removed' | 'left' | 'refused' }
  | { type: 'restored' }
  /** With `excuses`, what the device missed as a separate entry does not count against the student. */
  | { type: 'merged'; device: StudentId; excuses?: true; byAge?: true }
  /** Undoes the student's latest merge. */
  | { type: 'separated'; device: StudentId }
  | { type: 'relinked'; tokenHash: string }
);

function setStatus(people: People, student: Student, status: Student['status']): void {
  student.status = status;
  if (status === 'present') people.students.set(student.id, student);
  else people.students.delete(student.id);
  if (status === 'claiming') people.claimants.add(student);
  else people.claimants.delete(student);
}

function join(people: People, event: PeopleEvent & { type: 'joined' }, at: number): void {
  const { student: id, tokenHash, name, studentNumber } = event;
  const student: Student = {
    id,
    tokenHash,
    name,
    studentNumber,
    namedByTeacher: false,
    status: 'present',
    claims: people.everyone.get(event.claims ?? 0),
    merged: [],
    isDealt: false,
    noClock: false,
    joinedAt: at,
  };
  people.everyone.set(id, student);
  people.devices.set(tokenHash, student);
  setStatus(people, student, student.claims ? 'claiming' : 'present');
}

export function evolvePeople(people: People, event: PeopleEvent, { at, touched }: Moment): void {
  if (event.type === 'joined') join(people, event, at);
  const student = known(people.everyone, event.student);
  for (const { tokenHash } of entriesOf(student)) touched.devices.add(tokenHash);
  touched.students.add(student.id).add(student.claims?.id ?? student.id);

  switch (event.type) {
    case 'renamed':
      student.namedByTeacher ||= event.byTeacher === true && event.name !== student.name;
      student.confirmed = event.confirmed;
      student.name = event.name;
      student.studentNumber = event.studentNumber;
      return;
    case 'removed':
      student.confirmed = undefined;
      if (event.status === 'refused' && student.claims) student.claims.isGuarded = true;
      return setStatus(people, student, event.status);
    case 'restored':
      return setStatus(people, student, 'present');
    case 'merged': {
      const device = known(people.everyone, event.device);
      if (device.claims) touched.students.add(device.claims.id);
      device.mergedInto = student;
      device.countsByAge = event.byAge;
      student.merged.push(device);
      return setStatus(people, device, 'merged');
    }
    case 'separated': {
      const device = student.merged.pop();
      if (!device) throw new Error('The log undoes a merge that it does not hold');
      device.mergedInto = undefined;
      return setStatus(people, device, 'present');
    }
    case 'relinked':
      for (const { tokenHash } of entriesOf(student)) people.devices.set(tokenHash, null);
      student.tokenHash = event.tokenHash;
      people.devices.set(event.tokenHash, student);
  }
}

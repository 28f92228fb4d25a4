import type { GuestView, StudentEntry, TeacherView } from '../../protocol';
import type { Presence } from '../context';
import { numberKey } from './names';
import type { People, Student } from './students';
import { isConnected, personOf, studentsOf } from './students';

/** What a device that stands for no student is told of its past. */
export function guestStanding(
  { devices }: People,
  tokenHash: string,
): Pick<GuestView, 'was' | 'claiming'> {
  const entry = devices.get(tokenHash);
  if (entry === null) return { was: 'replaced' };
  const status = entry && personOf(entry).status;
  if (status === 'removed' || status === 'refused') return { was: status };
  return status === 'claiming' ? { claiming: true } : {};
}

export function studentEntry(student: Student, presence: Presence): StudentEntry {
  const { id, name, studentNumber, noClock } = student;
  const device = student.merged.at(-1);
  return {
    id,
    name,
    studentNumber,
    noClock,
    connected: isConnected(student, presence),
    device: device && { id: device.id, name: device.name },
  };
}

const named = ({ id, name, studentNumber }: Student): TeacherView['removed'][number] => ({
  id,
  name,
  studentNumber,
});

/** The entries that the teacher may have to see to. */
export function doubtfulEntries(people: People): Pick<TeacherView, 'removed' | 'claims'> {
  const byNumber = new Map<string, Student[]>();
  for (const student of [...studentsOf(people), ...people.claimants]) {
    const key = student.studentNumber && numberKey(student.studentNumber);
    if (key) byNumber.set(key, [...(byNumber.get(key) ?? []), student]);
  }
  return {
    removed: [...people.everyone.values()].filter(({ status }) => status === 'removed').map(named),
    claims: [...byNumber.values()].filter(({ length }) => length > 1).map((all) => all.map(named)),
  };
}

import { isListed } from '../../gradebook/numbers';
import type { ChosenRoster } from '../../gradebook/roster';
import type { CommandIn, Settings, StudentId } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { Chore } from '../change';
import type { Context, Presence } from '../context';
import type { PeopleEvent } from './evolve';
import { isSameName, isSameNumber, nameFor, studentNumberFrom } from './names';
import type { People, Student } from './students';
import { couldBeSameStudent, isConnected, requireStudent } from './students';

/** In homework every claim to a student number stands, until the teacher settles them. */
type Door = People & { settings: Settings; kind: 'lecture' | 'homework'; gradebook?: ChosenRoster };

interface Typed {
  name: string;
  studentNumber?: string;
  unlisted?: boolean;
}

/** The student who has this number already, where a number may be in the room only once. */
function holderOf(room: Door, number: string | undefined, except?: Student): Student | undefined {
  if (room.kind === 'homework' || !number) return undefined;
  return [...room.students.values()].find(
    (other) => other !== except && isSameNumber(other.studentNumber, number),
  );
}

function requireFreeNumber(room: Door, number: string | undefined, owner: Student): void {
  if (holderOf(room, number, owner)) throw new RequestError('number-taken');
}

/** A slip is caught at once. A guest, or one who enrolled late, can insist. */
function requireListed({ gradebook }: Door, number: string | undefined, typed: Typed): void {
  if (!gradebook || !number || typed.unlisted || isListed(gradebook, number)) return;
  throw new RequestError('number-not-listed');
}

/** Whether a second device has to wait for the student's word, or the teacher's. */
function mustAgree(student: Student, presence: Presence): boolean {
  return student.isGuarded ?? isConnected(student, presence);
}

export function decideJoin(
  room: Door,
  tokenHash: string,
  typed: Typed,
  presence: Presence,
): PeopleEvent[] {
  const earlier = room.devices.get(tokenHash);
  if (earlier?.status === 'claiming') return [];
  if (room.settings.locked) throw new RequestError('room-locked');
  if (room.students.size >= ROOM_LIMITS.students || room.everyone.size >= ROOM_LIMITS.joinings) {
    throw new RequestError('room-full');
  }
  const name = nameFor(room, typed.name);
  const asks = room.settings.askStudentNumber || room.kind === 'homework';
  const studentNumber = asks ? studentNumberFrom(typed.studentNumber) : undefined;
  if (room.kind === 'homework' && !studentNumber) {
    throw new RequestError('invalid-command', 'homework needs a student number');
  }

  const student = room.everyone.size + 1;
  const joined = { type: 'joined', student, tokenHash, name, studentNumber } as const;
  const holder = holderOf(room, studentNumber);
  if (holder) {
    // Whoever gives both the number and the name is that student again, unless their phone says no.
    const wasRefused = earlier?.status === 'refused' && earlier.claims === holder;
    if (wasRefused || !isSameName(holder.name, name)) throw new RequestError('number-taken');
    if (mustAgree(holder, presence)) return [{ ...joined, claims: holder.id }];
    return [joined, { type: 'merged', student: holder.id, device: student }];
  }
  requireListed(room, studentNumber, typed);
  // Someone removed from a lecture keeps one row, and their marks, but only under the same number.
  const isBack =
    earlier?.status === 'removed' &&
    room.kind === 'lecture' &&
    (earlier.studentNumber === studentNumber || isSameNumber(earlier.studentNumber, studentNumber));
  if (!isBack) return [joined];
  return [
    { type: 'restored', student: earlier.id },
    { type: 'renamed', student: earlier.id, name, studentNumber },
  ];
}

export function claimantOf({ claimants }: People, student: Student): Student | undefined {
  for (const claimant of claimants) if (claimant.claims === student) return claimant;
  return undefined;
}

/** A dead phone looks connected for a while, so a claim is granted once the phone is seen to be gone. */
export function claimChore(people: People, presence: Presence): Chore<PeopleEvent> | undefined {
  for (const { id: device, claims } of people.claimants) {
    if (!claims || (claims.status === 'present' && mustAgree(claims, presence))) continue;
    const event: PeopleEvent =
      claims.status === 'present'
        ? { type: 'merged', student: claims.id, device }
        : { type: 'removed', student: device, status: 'left' };
    return { at: presence.now, events: () => [event] };
  }
  return undefined;
}

/** A name that the teacher has corrected stays corrected. */
export function mayRename({ settings, kind }: Door, student: Student): boolean {
  return kind === 'lecture' && !student.namedByTeacher && !settings.locked;
}

function rename(room: Door, student: Student, typed: Typed, byTeacher?: true): PeopleEvent[] {
  const name = nameFor(room, typed.name, student);
  const before = student.studentNumber;
  const studentNumber =
    typed.studentNumber === undefined ? before : studentNumberFrom(typed.studentNumber);
  if (name === student.name && studentNumber === before) throw new RequestError('no-change');
  if (studentNumber !== before && student.status === 'present') {
    requireFreeNumber(room, studentNumber, student);
    if (!byTeacher) requireListed(room, studentNumber, typed);
  }
  return [{ type: 'renamed', student: student.id, name, studentNumber, byTeacher }];
}

/** `hasWork`: the student's entry must stay, whoever uses the device next. */
export function decideForPerson(
  room: Door,
  student: Student,
  command: CommandIn<'person'>,
  hasWork: boolean,
): PeopleEvent[] {
  switch (command.type) {
    case 'join':
      return [];
    case 'rename':
      if (!mayRename(room, student)) throw new RequestError('forbidden');
      return rename(room, student, command);
    case 'leave':
      return hasWork ? [] : [{ type: 'removed', student: student.id, status: 'left' }];
    case 'answer-claim': {
      const { device, isMe } = command;
      if (claimantOf(room, student)?.id !== device) return [];
      if (isMe) return [{ type: 'merged', student: student.id, device }];
      return [{ type: 'removed', student: device, status: 'refused' }];
    }
  }
}

/** The student, or else their entry if it has that other status. */
function requireEntry(people: People, id: StudentId, other: Student['status']): Student {
  const entry = people.everyone.get(id);
  return entry?.status === other ? entry : requireStudent(people, id);
}

export function decideAboutPerson(
  room: Door,
  command: Extract<CommandIn<'manage'>, { student: StudentId }>,
  context: Context,
): PeopleEvent[] {
  const { student: id } = command;
  switch (command.type) {
    case 'rename':
      return rename(room, requireEntry(room, id, 'removed'), command, true);
    case 'confirm-number': {
      const { name, studentNumber, confirmed } = requireEntry(room, id, 'removed');
      return confirmed
        ? []
        : [{ type: 'renamed', student: id, name, studentNumber, confirmed: true }];
    }
    case 'remove': {
      const isClaim = requireEntry(room, id, 'claiming').status === 'claiming';
      return [{ type: 'removed', student: id, status: isClaim ? 'refused' : 'removed' }];
    }
    case 'restore': {
      const student = room.everyone.get(id);
      if (student?.status !== 'removed') throw new RequestError('unknown-student');
      requireFreeNumber(room, student.studentNumber, student);
      return [{ type: 'restored', student: id }];
    }
    case 'merge': {
      const device = requireEntry(room, command.device, 'claiming');
      if (!couldBeSameStudent(requireStudent(room, id), device)) {
        throw new RequestError('other-student');
      }
      return [{ type: 'merged', student: id, device: device.id, excuses: true }];
    }
    case 'separate': {
      const { device } = command;
      if (requireStudent(room, id).merged.at(-1)?.id !== device) throw new RequestError('repeated');
      return [{ type: 'separated', student: id, device }];
    }
    case 'relink': {
      const tokenHash = context.hashOf(command.token);
      if (room.devices.has(tokenHash)) throw new RequestError('repeated');
      return [{ type: 'relinked', student: requireStudent(room, id).id, tokenHash }];
    }
  }
}

import type { StudentId } from '../../protocol';
import { RequestError } from '../../protocol';
import type { Presence } from '../context';

/** One joining of the room. Someone who joins again on another device has the second merged in. */
export interface Student {
  readonly id: StudentId;
  tokenHash: string;
  name: string;
  studentNumber?: string;
  namedByTeacher: boolean;
  /** The teacher has said that the number is this student's own. */
  confirmed?: true;
  /** `claiming`: it gave the name and number of `claims`, who has to agree, or else it is `refused`. */
  status: 'present' | 'merged' | 'removed' | 'left' | 'claiming' | 'refused';
  claims?: Student;
  /** A claim to be this student was refused, so no later one is granted by their phone's absence. */
  isGuarded?: true;
  mergedInto?: Student;
  /** It was merged on the terms that the oldest attempts count, finished or not. */
  countsByAge?: true;
  /** The entries merged into this one, oldest first. */
  readonly merged: Student[];
  /** The table that the student keeps to, and whether the room dealt it. */
  table?: number;
  isDealt: boolean;
  noClock: boolean;
  readonly joinedAt: number;
  movedAt?: number;
  /** It has had a seat from the start of a run, as a classmate has and a second phone has not. */
  wasDealtIn?: true;
}

export interface People {
  /** Every entry there has been, in order of joining. */
  readonly everyone: Map<StudentId, Student>;
  /** Those of them who are present. */
  readonly students: Map<StudentId, Student>;
  readonly claimants: Set<Student>;
  /** Each entry by the hash of its token. A token that was replaced has null. */
  readonly devices: Map<string, Student | null>;
}

export function nobody(): People {
  return { everyone: new Map(), students: new Map(), claimants: new Set(), devices: new Map() };
}

/** The student whom an entry counts for. */
export function personOf(entry: Student): Student {
  return entry.mergedInto ? personOf(entry.mergedInto) : entry;
}

/** The student's own entry, and all that were merged into it. */
export function entriesOf(student: Student): Student[] {
  return student.merged.length === 0 ? [student] : [student, ...student.merged.flatMap(entriesOf)];
}

/** The newest entry earns the student's marks, so that an undone merge takes its own back. */
export function entryInUse(student: Student): Student {
  const latest = student.merged.at(-1);
  return latest ? entryInUse(latest) : student;
}

/** The student whom a device stands for, if they are in the room. */
export function studentUsing({ devices }: People, tokenHash: string): Student | undefined {
  const entry = devices.get(tokenHash);
  const student = entry ? personOf(entry) : undefined;
  return student?.status === 'present' ? student : undefined;
}

/** Students come in order of joining, which one who is brought back keeps. */
export function studentsOf({ students }: People): Student[] {
  return [...students.values()].sort((a, b) => a.id - b.id);
}

export function requireStudent({ students }: People, id: StudentId): Student {
  const student = students.get(id);
  if (!student) throw new RequestError('unknown-student');
  return student;
}

/** Since when none of the student's devices has had a connection; undefined while one has. */
export function offlineSince(student: Student, presence: Presence): number | undefined {
  let latest = 0;
  for (const { tokenHash } of entriesOf(student)) {
    const since = presence.offlineSince(tokenHash);
    if (since === undefined) return undefined;
    latest = Math.max(latest, since);
  }
  return latest;
}

export function isConnected(student: Student, presence: Presence): boolean {
  return offlineSince(student, presence) === undefined;
}

/** Whether `device` could be `student` on another phone: whoever changes phones stops on the old one. */
export function couldBeSameStudent(student: Student, device: Student): boolean {
  const { movedAt } = student;
  if (device.id <= student.id) return false;
  if (movedAt !== undefined && movedAt < device.joinedAt) return true;
  const hasPlayedBeside = movedAt !== undefined && device.movedAt !== undefined;
  return !hasPlayedBeside && !device.wasDealtIn;
}

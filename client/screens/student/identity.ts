import { recall, remember } from '../../lib/storage';
import { randomToken } from '../../lib/token';

// A tab is one student, and a browser remembers everyone who has joined from it.

export interface KnownStudent {
  code: string;
  token: string;
  name: string;
}

const MOST_REMEMBERED = 40;

function everyone(): KnownStudent[] {
  return recall<KnownStudent[]>('localStorage', 'students') ?? [];
}

function everyoneBut(token: string): KnownStudent[] {
  return everyone().filter((student) => student.token !== token);
}

/** The latest first. */
export function knownStudents(code: string): KnownStudent[] {
  return everyone().filter((student) => student.code === code);
}

export function rememberStudent(student: KnownStudent): void {
  const students = [student, ...everyoneBut(student.token)];
  remember('localStorage', 'students', students.slice(0, MOST_REMEMBERED));
}

export function forgetStudent(token: string): void {
  remember('localStorage', 'students', everyoneBut(token));
}

/** Makes this tab that student, or a new one. */
export function adoptToken(code: string, token = randomToken()): string {
  remember('sessionStorage', `token.${code}`, token);
  return token;
}

/** Undefined when the browser knows students of this room, and the tab is none of them yet. */
export function tabToken(code: string): string | undefined {
  const own = recall<string>('sessionStorage', `token.${code}`);
  return own ?? (knownStudents(code).length > 0 ? undefined : adoptToken(code));
}

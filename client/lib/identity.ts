import { keepInTab, keptInTab, recall, remember } from './storage';
import { randomToken } from './token';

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

/** The latest first; without `code`, of any room. */
export function knownStudents(code?: string): KnownStudent[] {
  return everyone().filter((student) => !code || student.code === code);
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
  keepInTab(`token.${code}`, token);
  return token;
}

/** For a shared computer: neither the browser nor this tab can continue as that student. */
export function forgetDevice({ code, token }: Omit<KnownStudent, 'name'>): void {
  forgetStudent(token);
  if (tabToken(code) === token) adoptToken(code);
}

export function tabToken(code: string): string | undefined {
  return keptInTab(`token.${code}`);
}

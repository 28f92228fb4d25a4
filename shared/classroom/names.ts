import { RequestError, ROOM_LIMITS } from '../protocol';
import type { Room, Student } from './room';

/** Direction overrides and control characters go; joiners stay, as scripts and emoji need them. */
function tidy(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .trim();
}

/** A second "Ana" becomes "Ana (2)", so that the teacher can tell them apart. */
export function nameFor(room: Room, typed: string, owner?: Student): string {
  const name = tidy(typed);
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name) || [...name].length > ROOM_LIMITS.nameLength) {
    throw new RequestError('bad-name', `a name has 1 to ${ROOM_LIMITS.nameLength} characters`);
  }
  const taken = new Set<string>();
  for (const other of room.students.values()) {
    if (other !== owner && other.name.startsWith(name)) taken.add(other.name);
  }
  let unique = name;
  for (let count = 2; taken.has(unique); count += 1) unique = `${name} (${count})`;
  return unique;
}

export function studentNumberFrom(typed = ''): string | undefined {
  const number = tidy(typed);
  const most = ROOM_LIMITS.studentNumberLength;
  if (number.length > most) {
    throw new RequestError('invalid-command', `a student number has at most ${most} characters`);
  }
  return number || undefined;
}

import type { Room } from './room';

export type { Decision } from './decide';
export { decide, openingEntry } from './decide';
export type { Duty } from './duties';
export { nextDuty } from './duties';
export { evolve, roomFrom } from './evolve';
export { moveRows, runFileOf, studentRows } from './export';
export type { Entry } from './log';
export { LOG_FORMAT } from './log';
export type { Actor, Context, Presence } from './presence';
export type { Room } from './room';
export type { Touched } from './touched';
export { noneTouched } from './touched';
export { projectorView } from './views/projector';
export { seatPatch, studentView } from './views/student';
export { teacherPatch, teacherView } from './views/teacher';

export function isStudent(room: Room, tokenHash: string): boolean {
  return room.devices.has(tokenHash);
}

export function tableOfDevice(room: Room, tokenHash: string): number | undefined {
  return room.devices.get(tokenHash)?.table?.number;
}

export function tableNumbers(room: Room): number[] {
  return [...(room.round?.tables.keys() ?? [])];
}

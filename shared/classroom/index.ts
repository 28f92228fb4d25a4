import type { Room } from './room';

export type { Decision } from './decide';
export { decide, openingEntry } from './decide';
export { evolve, roomFrom } from './evolve';
export { moveRows, runFileOf, studentRows } from './export';
export { gradebookOf, rosterReport } from './gradebook';
export { keptFrom } from './homework/attempts';
export { courseOf, studentCount, titleOf } from './listing';
export type { Entry } from './log';
export { LOG_FORMAT } from './log';
export { resultsOf } from './marks';
export type { Actor, Context, Presence } from './presence';
export type { Room } from './room';
export { nextRoomTask } from './room-tasks';
export { nextTableTask } from './table-tasks';
export { isRoundOver } from './tables';
export type { Touched } from './touched';
export { isAtPlay, isWatching, noneTouched } from './touched';
export { projectorView } from './views/projector';
export { studentView } from './views/student';
export { teacherView } from './views/teacher';

export function isStudent(room: Room, tokenHash: string): boolean {
  return room.devices.has(tokenHash);
}

export function tableOfDevice(room: Room, tokenHash: string): number | undefined {
  return room.devices.get(tokenHash)?.table?.number;
}

export function tableNumbers(room: Room): number[] {
  return [...(room.round?.tables.keys() ?? [])];
}

// What a host needs, be it the server or a page that gives homework by itself.
import type { StudentId } from '../protocol';
import type { CourseFile } from '../teaching/course/course';
import { toCourseFile } from '../teaching/course/course';
import { COURSE_LIMITS } from '../teaching/rounds/limits';
import type { Classroom } from './classroom';
import { lastDue } from './homework/homework';
import { entriesOf, personOf } from './people/students';

export type { Chore, Touched } from './change';
export { noneTouched } from './change';
export type { Classroom } from './classroom';
export type { Actor, Context, Job, Presence } from './context';
export { choreIds, choreIn, decide, entryOf, roomChore } from './decide';
export { isPastLastDue } from './homework/homework';
export { jobsAhead, jobText, workOn } from './jobs';
export { seatOfStudent, tableOfStudent } from './lecture/lecture';
export { taskViews } from './lecture/phone';
export type { Entry, RoomEvent } from './log/entry';
export { LOG_FORMAT } from './log/entry';
export { evolve } from './log/evolve';
export type { StoredEntry } from './log/reader';
export { LogReader } from './log/reader';
export { openingEntry, openingOf } from './opening';
export { studentUsing } from './people/students';
export { resultsOf } from './results';
export { projectorView, studentView, teacherView } from './views';

/** The token hashes of all devices that an entry's student may be using. */
export function devicesOf({ everyone }: Classroom, id: StudentId): string[] {
  const entry = everyone.get(id);
  return entry ? entriesOf(personOf(entry)).map(({ tokenHash }) => tokenHash) : [];
}

/** The time from which a room's expiry is counted. */
export function keptFrom(room: Classroom): number {
  return Math.max(room.lastActiveAt, (room.kind === 'homework' && lastDue(room)) || 0);
}

/** The room's rounds as a course file. It holds nothing about students. */
export function courseFileOf({ code, course }: Classroom): CourseFile {
  return toCourseFile({
    title: course.title || code,
    rounds: course.rounds.slice(0, COURSE_LIMITS.rounds),
  });
}

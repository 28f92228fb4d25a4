// These shapes are stored. One may gain an optional field; any other change means a new format.
import type { Roster } from '../../gradebook/roster';
import type { HomeworkTerms, Receipt, Settings, StudentId } from '../../protocol';
import type { Rounding } from '../../referee/marks';
import type { Course } from '../../teaching/course/course';
import type { HomeworkEvent } from '../homework/evolve';
import type { LectureEvent } from '../lecture/events';
import type { PeopleEvent } from '../people/evolve';

export const LOG_FORMAT = 2;

export interface Opened {
  type: 'opened';
  code: string;
  teacherHash: string;
  projectorHash: string;
  course: Course;
  seed: number;
  rounding: Rounding;
  settings: Settings;
  homework?: HomeworkTerms;
}

export type ManagingEvent =
  | { type: 'configured'; settings: Partial<Settings> }
  | { type: 'round-counted'; round: number; counted: boolean }
  /** Without `column`, the one that fits the students' numbers best is used. */
  | { type: 'roster-set'; roster: Roster | null; column?: number }
  | { type: 'roster-column-chosen'; column?: number };

export type RoomEvent = ManagingEvent | PeopleEvent | LectureEvent | HomeworkEvent;

/** One row of a room's log: all that one command or chore did. */
export interface Entry<Event = RoomEvent> {
  /** Each entry says, because a room that an older release opened goes on in today's format. */
  format: typeof LOG_FORMAT;
  at: number;
  /** Homework's entries have the minute by the wall clock, which deadlines go by. */
  date?: number;
  events: Event[];
  /** Who sent the command, its id and its receipt, so that a retry gets the first result. */
  by?: 'teacher' | StudentId;
  id?: string;
  receipt?: Receipt;
}

import type { ChosenRoster } from '../gradebook/roster';
import type { Receipt, Settings, StudentId } from '../protocol';
import type { Rounding } from '../referee/marks';
import type { Course } from '../teaching/course/course';
import type { Round } from '../teaching/rounds';
import type { People } from './people/students';
import type { Work } from './tasks';

/** A round that a room has given. A later edit of the course does not change it. */
export interface GivenRound {
  /** Rounds are numbered from 1, in the order in which they were begun. */
  readonly number: number;
  readonly round: Round;
  counted: boolean;
}

/** What a lecture and homework have in common. Each adds who gets which task, and when. */
export interface Room extends People, Work {
  readonly code: string;
  readonly teacherHash: string;
  readonly projectorHash: string;
  /** Every set-up is drawn from it. */
  readonly seed: number;
  readonly rounding: Rounding;
  course: Course;
  settings: Settings;
  readonly rounds: GivenRound[];
  /** No view holds any of it. */
  gradebook?: ChosenRoster;
  rosterUploads: number;
  lastActiveAt: number;
  /** Each sender's latest receipts, by command id. */
  readonly receipts: Map<'teacher' | StudentId, Map<string, Receipt>>;
}

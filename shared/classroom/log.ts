// These shapes are stored. One may gain an optional field; any other change means a new format.
import type { Roster } from '../gradebook/roster';
import type { ProcessId } from '../model/message';
import type { Move } from '../model/run-file';
import type { Fault } from '../model/fault';
import type { Scenario } from '../model/scenario';
import type {
  Accusation,
  HoldReason,
  HomeworkTerms,
  Plan,
  ProjectorSettings,
  Reply,
  RunId,
  Settings,
  StepName,
  StudentId,
  WinnerGuess,
} from '../protocol';
import type { Verdict } from '../referee/judge';
import type { Solution } from '../teaching/puzzles/puzzle';
import type { HomeworkEvent } from './homework-state';
import type { PollEvent } from './poll';

export const LOG_FORMAT = 1;

export interface TraitorSetup {
  /** Null if no seat can spoil the election. */
  seat: ProcessId | null;
  /** Decides when a bot in that seat strikes. */
  seed: number;
  /** The rules that are worth breaking there. */
  chances: string[];
}

/** Written out in full, so that a later change to a lesson or to seating alters no past round. */
export interface TableSetup {
  number: number;
  run: RunId;
  scenario: Scenario;
  /** The version of the algorithm's rules; 1 if absent. */
  rules?: number;
  /** Its place on the summary's axis. */
  x?: number;
  extra?: true;
  seats: [StudentId, ProcessId][];
  watchers: StudentId[];
  traitor?: TraitorSetup;
  /** In older logs: the student who played the network, and caused the faults `bySaboteur`. */
  network?: { student: StudentId };
  /** After this many moves with no fault, the run is taken to be going in circles. */
  circlingAfter?: number;
  /** What older logs call `circlingAfter`. */
  patience?: number;
}

export interface PlannedCourse {
  readonly title: string;
  readonly rounds: readonly Plan[];
}

export interface RoomOpened {
  type: 'opened';
  format: number;
  code: string;
  teacherHash: string;
  projectorHash: string;
  plan: Plan;
  /** Without it, the plan is a course of one round. */
  course?: PlannedCourse;
  seed?: number;
  homework?: HomeworkTerms;
  settings: Settings;
}

export type StudentEvent =
  | { type: 'joined'; student: StudentId; tokenHash: string; name: string; studentNumber?: string }
  /** An empty `studentNumber` erases it, and an absent one leaves it. */
  | { type: 'renamed'; student: StudentId; name: string; studentNumber?: string; own?: true }
  | { type: 'table-chosen'; student: StudentId; table: number }
  | { type: 'exempted'; student: StudentId; noClock: boolean }
  | { type: 'removed'; student: StudentId; own?: true }
  | { type: 'restored'; student: StudentId }
  /** `excused`: what the device missed as a separate entry does not count against the student. */
  | { type: 'given-back'; student: StudentId; device: StudentId; excused?: true }
  /** Undoes the student's latest `given-back`. */
  | { type: 'separated'; student: StudentId }
  /** Without `process`, as a watcher. */
  | { type: 'seated'; student: StudentId; table: number; process?: ProcessId };

export type ControlEvent =
  | { type: 'planned'; plan: Plan }
  | { type: 'course-set'; course: PlannedCourse; upcoming: number }
  /** To any step but `play`, which `round-started` implies. */
  | { type: 'stepped'; step: StepName }
  | { type: 'configured'; settings: Partial<Settings> }
  | { type: 'projected'; projector: Partial<ProjectorSettings> }
  | { type: 'paused'; paused: boolean }
  | { type: 'held'; reason: HoldReason | null }
  | { type: 'round-counted'; round: number; counted: boolean }
  | { type: 'class-moved'; code: string };

export type RoundEvent =
  | { type: 'round-started'; plan: Plan; tables: TableSetup[] }
  | { type: 'round-closed' }
  /** In the current round: at a new table, for the next lesson, or `from` part of an earlier run. */
  | { type: 'run-started'; plan: Plan; setup: TableSetup; from?: { run: RunId; steps: number } }
  /** A fault is about to follow the table's finished run, and belongs to this new one. */
  | { type: 'run-continued'; table: number; run: RunId }
  /** Its last student has gone elsewhere. */
  | { type: 'table-dropped'; table: number };

export interface Moved {
  type: 'moved';
  table: number;
  move: Move;
  verdict: Verdict;
  rule: string;
  bot?: true;
  /** Without this, a bot's move at a student's seat counts as missed. */
  excused?: true;
}

export type TableEvent = { table: number } & (
  | Moved
  | { type: 'faulted'; fault: Fault; bySaboteur?: true }
  /** Without `stage`, the next one. */
  | { type: 'hinted'; process: ProcessId; input: number; stage?: number }
  | { type: 'active'; process: ProcessId }
  | { type: 'shown'; process: ProcessId; input: number }
  | { type: 'guessed'; process: ProcessId; winner: WinnerGuess }
  /** `ignored` is the serial of an input that the student was shown, and left. */
  | { type: 'taken-over'; process: ProcessId; reason: 'idle' | 'disconnected'; ignored?: number }
  | { type: 'reclaimed'; process: ProcessId }
  | { type: 'finishing' }
  /** A student has opened or closed the replay, which an extra run waits for. */
  | { type: 'reading'; student: StudentId; open: boolean }
  /** The run can store no more steps. */
  | { type: 'stopped' }
);

export type HuntEvent =
  | { type: 'accused'; table: number; student: StudentId; step: Accusation }
  | { type: 'unmasked'; table: number };

export interface PuzzleSolved {
  type: 'solved';
  student: StudentId;
  /** In faults. */
  cost: number;
  solution: Solution;
}

/** Without `column`, the one that fits the students' numbers best is used. */
export type GradebookEvent =
  | { type: 'roster-set'; roster: Roster | null; column?: number }
  | { type: 'roster-column-chosen'; column?: number };

export type RoomEvent =
  | GradebookEvent
  | HomeworkEvent
  | HuntEvent
  | RoomOpened
  | PuzzleSolved
  | PollEvent
  | StudentEvent
  | ControlEvent
  | RoundEvent
  | TableEvent;

/** One row of a room's log: all that one command did. */
export interface Entry {
  at: number;
  events: RoomEvent[];
  /** Who sent the command, its id and its reply, so that a retry gets the first result. */
  by?: 'teacher' | StudentId;
  id?: string;
  reply?: Reply;
}

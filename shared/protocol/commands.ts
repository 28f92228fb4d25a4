import type { Roster } from '../gradebook/roster';
import type { Answer, ProcessId } from '../model/message';
import type { Fault } from '../model/fault';
import type { Course } from '../teaching/course/course';
import type { Solution } from '../teaching/puzzles/puzzle';
import type { RunId, StudentId } from './ids';
import type { Accusation } from './hunt';
import type { PlanRequest } from './plans';
import type { PollStudentCommand, PollTeacherCommand } from './polls';

export type { RunId, StudentId };

export interface Settings {
  /** `even`: the room deals the tables. `chosen`: students give a table number. `seminar`: one table. */
  seating: 'even' | 'chosen' | 'seminar';
  tableSize: number;
  /** How long an input may wait before a bot answers; null for no clock. */
  idleSeconds: number | null;
  botPaceMs: number;
  /** A finished table may go on to the next lesson by itself. */
  selfPaced: boolean;
  askStudentNumber: boolean;
  locked: boolean;
  /** Which of the server's `joinLinks` to show. The first stands in for one that is not among them. */
  joinUrl?: string;
}

export interface ProjectorSettings {
  /** The table shown large, there and on the console; null for the first. */
  table: number | null;
  /** A finished run that the projector shows instead, whatever its table plays now. */
  run: RunId | null;
  /** `auto` is live play, and the replay once every table has finished. */
  show: 'auto' | 'join' | 'live' | 'replay' | 'summary' | 'slips' | 'discuss';
  names: boolean;
  /** Show who is down and the common slips, though the round still runs. */
  reveal: boolean;
}

/** By rank among all processes, so that it compares across tables and tells no ring's ids. */
export const WINNER_GUESSES = ['highest', 'second', 'lower', 'none'] as const;
export type WinnerGuess = (typeof WINNER_GUESSES)[number];

/**
 * `crashLeader` crashes whoever leads each table; a random live process notices, unless one is given.
 * One notices a plain crash of a leader too, unless it is `unnoticed`.
 * `recoverLast` recovers, at each table, the process that the teacher crashed last.
 */
export type TeacherFault =
  | Fault
  | { crash: ProcessId; unnoticed: true }
  | { crashLeader: { notices?: ProcessId } }
  | { recoverLast: true };

export type StudentCommand =
  | { type: 'join'; name: string; studentNumber?: string; table?: number }
  | { type: 'rename'; name: string; studentNumber?: string }
  /** To join as someone else. One who has marks stays in the room. */
  | { type: 'leave' }
  | { type: 'choose-table'; table: number }
  /** `input` is a serial. */
  | { type: 'move'; run: RunId; input: number; answer: Answer }
  /** Asks for one stage of the input's hint, so that a repeat gives no more away. */
  | { type: 'hint'; run: RunId; input: number; stage: number }
  /** The student has touched the screen since their clock started, so it starts again. */
  | { type: 'active'; run: RunId }
  /** The phone has shown this input, and its clock is about to run out. Only then is it missed. */
  | { type: 'shown'; run: RunId; input: number }
  | { type: 'reclaim' }
  | PollStudentCommand
  /** The finished run's replay is open, so the table's extra run must wait. */
  | { type: 'reading'; run: RunId; open: boolean }
  /** A crashed student's guess. */
  | { type: 'guess-winner'; run: RunId; winner: WinnerGuess }
  /** In a traitor round's hunt. A later one takes its place. */
  | { type: 'accuse'; run: RunId; step: Accusation }
  /** Hands in a solution of that round's puzzle. */
  | { type: 'solve'; round: number; solution: Solution }
  /** In a self-paced room, from the table's finished run. */
  | { type: 'next-lesson'; run: RunId }
  | PlayOnCommand
  | { type: 'history' }
  | { type: 'summary' };

/** Starts a new run at that run's table, from the first `steps` steps of its run file. */
export interface PlayOnCommand {
  type: 'play-on';
  run: RunId;
  steps: number;
}

export type TeacherCommand =
  /** In place of the course's upcoming round, or after its last. */
  | { type: 'plan'; plan: PlanRequest }
  /** Replaces the course, or moves to another of its rounds, or both. */
  | { type: 'course'; course?: Course; upcoming?: number }
  /** Takes the lecture's next step. `after` is the view's `lecture.taken`. */
  | { type: 'next'; after: number; back?: boolean }
  | { type: 'settings'; settings: Partial<Settings> }
  | { type: 'projector'; projector: Partial<ProjectorSettings> }
  | PollTeacherCommand
  /** Closes the round that is open, if any, and starts the planned one. `after` is the number of the last round seen. */
  | { type: 'start'; after: number }
  /** Resuming also ends a hold. */
  | { type: 'pause'; paused: boolean }
  /** Bots take every seat and play fast. Without `table`, at all tables. */
  | { type: 'finish'; table?: number }
  | { type: 'close-round' }
  /**
   * Without `table`, at every table where it changes something. After a finished run it begins a
   * new one. `after` is the view's `faults`, so that a repeat is refused.
   */
  | { type: 'fault'; table?: number; fault: TeacherFault; after?: number }
  | { type: 'rename'; student: StudentId; name: string; studentNumber?: string }
  | { type: 'move-student'; student: StudentId; table: number }
  /** `table` is where `other` was seen to sit, so that a repeat does not swap them back. */
  | { type: 'swap'; student: StudentId; other: StudentId; table: number }
  | { type: 'remove'; student: StudentId }
  | { type: 'restore'; student: StudentId }
  | { type: 'exempt'; student: StudentId; noClock: boolean }
  /** Asks who could be `student` on another device. */
  | { type: 'devices'; student: StudentId }
  /** The device that joined as `device` becomes `student`, with that seat and those marks. */
  | { type: 'give-back'; student: StudentId; device: StudentId }
  | { type: 'undo-give-back'; student: StudentId; device: StudentId }
  | { type: 'count-round'; round: number; counted: boolean }
  /** Sends every phone on to the room with this code, under the same name. */
  | { type: 'move-class'; code: string }
  /** Asks for every run that a table of this number has had. */
  | { type: 'runs'; table: number }
  | PlayOnCommand
  | { type: 'roster'; roster: Roster | null; column?: number }
  | { type: 'roster-column'; column?: number }
  | { type: 'results' }
  | { type: 'summary' };

export type ProjectorCommand = { type: 'summary' };

export type Command = StudentCommand | TeacherCommand | ProjectorCommand;

import type { Answer, ProcessId } from '../model/message';
import type { Mode } from '../model/run-file';
import type { Fault } from '../model/fault';
import type { Scenario } from '../model/scenario';

export type StudentId = number;
export type RunId = string;

/** What a round plays. */
export type Plan =
  | { lesson: string; algorithm: string; mode: Mode; scenario?: undefined }
  | { scenario: Scenario; mode: Mode; lesson?: undefined };

/** A plan as asked for: a lesson has a default variant and mode. */
export type PlanRequest =
  { lesson: string; algorithm?: string; mode?: Mode } | { scenario: unknown; mode?: Mode };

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
}

export interface ProjectorSettings {
  /** The table shown large, there and on the console; null for the first. */
  table: number | null;
  /** `auto` is live play, and the replay once every table has finished. */
  show: 'auto' | 'join' | 'live' | 'replay' | 'summary' | 'slips';
  names: boolean;
  /** Show who is down and the common slips, though the round still runs. */
  reveal: boolean;
}

/** By rank among all processes, so that it compares across tables and tells no ring's ids. */
export const WINNER_GUESSES = ['highest', 'second', 'lower', 'none'] as const;
export type WinnerGuess = (typeof WINNER_GUESSES)[number];

export interface Prediction {
  winner: WinnerGuess;
  messages: number;
}

/**
 * `crashLeader` crashes whoever leads each table; a random live process notices, unless one is given.
 * One notices a plain crash of a leader too, unless it is `unnoticed`.
 */
export type TeacherFault =
  Fault | { crash: ProcessId; unnoticed: true } | { crashLeader: { notices?: ProcessId } };

export type StudentCommand =
  | { type: 'join'; name: string; studentNumber?: string; table?: number }
  | { type: 'choose-table'; table: number }
  /** `input` is a serial. `also` lists more inputs to answer with nothing, if this answer is nothing. */
  | { type: 'move'; run: RunId; input: number; answer: Answer; also?: number[] }
  /** Raises the input's hint by one stage. */
  | { type: 'hint'; run: RunId; input: number }
  | { type: 'reclaim' }
  | ({ type: 'predict' } & Prediction)
  /** A crashed student's guess. */
  | { type: 'guess-winner'; run: RunId; winner: WinnerGuess }
  /** Playing the network: a bot answers this input next. */
  | { type: 'deliver'; run: RunId; input: number }
  | { type: 'sabotage'; run: RunId; fault: Fault }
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
  | { type: 'plan'; plan: PlanRequest }
  | { type: 'settings'; settings: Partial<Settings> }
  | { type: 'projector'; projector: Partial<ProjectorSettings> }
  | { type: 'ask-predictions'; open: boolean }
  /** Closes the round that is open, if any, and starts the planned one. `after` is the number of the last round seen. */
  | { type: 'start'; after: number }
  | { type: 'pause'; paused: boolean }
  /** Bots take every seat and play fast. Without `table`, at all tables. */
  | { type: 'finish'; table?: number }
  | { type: 'close-round' }
  /** Without `table`, at every table that has the processes named. */
  | { type: 'fault'; table?: number; fault: TeacherFault }
  | { type: 'rename'; student: StudentId; name: string }
  | { type: 'move-student'; student: StudentId; table: number }
  | { type: 'remove'; student: StudentId }
  | { type: 'exempt'; student: StudentId; noClock: boolean }
  /** The device that joined as `device` becomes `student`, with that seat and record. */
  | { type: 'give-back'; student: StudentId; device: StudentId }
  | PlayOnCommand
  | { type: 'results' }
  | { type: 'summary' };

export type ProjectorCommand = { type: 'summary' };

export type Command = StudentCommand | TeacherCommand | ProjectorCommand;

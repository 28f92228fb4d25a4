// These shapes are stored. Changing one means a new format and a migration.
import type { ProcessId } from '../model/message';
import type { Move } from '../model/run-file';
import type { Fault } from '../model/fault';
import type { Scenario } from '../model/scenario';
import type {
  Plan,
  Prediction,
  ProjectorSettings,
  Reply,
  RunId,
  Settings,
  StudentId,
  WinnerGuess,
} from '../protocol';
import type { Verdict } from '../referee/judge';
import type { Allowance } from '../teaching/lessons/lesson';

export const LOG_FORMAT = 1;

/** Written out in full, so that a later change to a lesson or to seating alters no past round. */
export interface TableSetup {
  number: number;
  run: RunId;
  scenario: Scenario;
  seats: [StudentId, ProcessId][];
  watchers: StudentId[];
  /** One student plays the network, and bots move only when told to. */
  network?: { student: StudentId; allowance: Allowance };
  /** After this many moves with no fault, the run is taken to be going in circles. */
  patience: number;
}

export interface RoomOpened {
  type: 'opened';
  format: number;
  code: string;
  teacherHash: string;
  projectorHash: string;
  plan: Plan;
  settings: Settings;
}

export type RosterEvent =
  | { type: 'joined'; student: StudentId; tokenHash: string; name: string; studentNumber?: string }
  | { type: 'renamed'; student: StudentId; name: string }
  | { type: 'table-chosen'; student: StudentId; table: number }
  | { type: 'exempted'; student: StudentId; noClock: boolean }
  | { type: 'removed'; student: StudentId }
  | { type: 'given-back'; student: StudentId; device: StudentId }
  /** Without `process`, as a watcher. */
  | { type: 'seated'; student: StudentId; table: number; process?: ProcessId };

export type RoundEvent =
  | { type: 'planned'; plan: Plan }
  | { type: 'configured'; settings: Partial<Settings> }
  | { type: 'projected'; projector: Partial<ProjectorSettings> }
  | { type: 'paused'; paused: boolean }
  | { type: 'predictions-asked'; open: boolean }
  | { type: 'predicted'; student: StudentId; prediction: Prediction }
  | { type: 'round-started'; plan: Plan; tables: TableSetup[] }
  | { type: 'round-closed' }
  /** In the current round: at a new table, for the next lesson, or `from` part of an earlier run. */
  | { type: 'run-started'; plan: Plan; setup: TableSetup; from?: { run: RunId; steps: number } };

export interface Moved {
  type: 'moved';
  table: number;
  move: Move;
  verdict: Verdict;
  rule: string;
  bot?: true;
}

export type TableEvent = { table: number } & (
  | Moved
  | { type: 'faulted'; fault: Fault; bySaboteur?: true }
  | { type: 'hinted'; process: ProcessId; input: number }
  | { type: 'guessed'; process: ProcessId; winner: WinnerGuess }
  | { type: 'taken-over'; process: ProcessId; reason: 'idle' | 'disconnected' }
  | { type: 'reclaimed'; process: ProcessId }
  | { type: 'finishing' }
);

export type RoomEvent = RoomOpened | RosterEvent | RoundEvent | TableEvent;

/** One row of a room's log: all that one command did. */
export interface Entry {
  at: number;
  events: RoomEvent[];
  /** Who sent the command, its id and its reply, so that a retry gets the first result. */
  by?: 'teacher' | StudentId;
  id?: string;
  reply?: Reply;
}

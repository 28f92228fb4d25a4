import type { ProcessId } from '../model/message';
import type { Step } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import type {
  Ending,
  MisconceptionCount,
  Plan,
  Prediction,
  ProjectorSettings,
  Reply,
  RuleRecord,
  RunId,
  Settings,
  StudentId,
  WinnerGuess,
} from '../protocol';
import type { Refusal } from '../referee/hints';
import type { Verdict } from '../referee/judge';
import type { Run } from '../referee/run';
import { isOver } from '../sim/inputs';
import type { Envelope, ProcessState } from '../sim/state';
import type { Allowance } from '../teaching/lessons/lesson';

export interface Student {
  readonly id: StudentId;
  tokenHash: string;
  name: string;
  studentNumber?: string;
  /** Chosen by the student, or set by the teacher. */
  chosenTable?: number;
  noClock: boolean;
  /** In the current round. With a table and no seat, the student watches or plays the network. */
  table?: Table;
  seat?: Seat;
  /** By algorithm and rule. */
  readonly record: Map<string, RuleRecord>;
  /** Set when this was a second device of someone who had already joined. */
  mergedInto?: Student;
}

/** What has passed over one input that is still waiting. */
export interface Help {
  hints: number;
  refusal?: Refusal;
}

/** Every process has one. Without a student, a bot plays it. */
export interface Seat {
  readonly state: ProcessState;
  student?: Student;
  takenOver?: 'idle' | 'disconnected';
  /** Since when an input has waited with no accepted move. */
  waitingSince?: number;
  /** How many inputs waited when the student was last told. */
  inputs: number;
  /** By the input's serial. */
  readonly help: Map<number, Help>;
  guess?: WinnerGuess;
}

/** One step of a run, as the run file and the export need it. */
export interface LedgerRow {
  step: Step;
  at: number;
  /** Whose seat it was, even if a bot moved; for a fault, the student who played the network. */
  student?: Student;
  move?: { verdict: Verdict; rule: string; bot: boolean; attempt: number; hints: number };
}

/** What is kept of a run, even after its table has moved on. */
export interface KeptRun {
  readonly id: RunId;
  readonly round: number;
  readonly table: number;
  readonly plan: Plan;
  readonly scenario: Scenario;
  readonly ledger: LedgerRow[];
  /** Of a run that plays on from another: how many steps it took over. */
  readonly inherited?: number;
  /** Present whenever the run is over or closed. */
  end?: Ending & { winner: WinnerGuess };
}

export interface Table {
  readonly number: number;
  readonly run: Run;
  readonly kept: KeptRun;
  readonly seats: Map<ProcessId, Seat>;
  readonly watchers: Set<Student>;
  network?: { student?: Student; allowance: Allowance };
  /** How many runs the table has had in this round before this one. */
  readonly earlierRuns: number;
  readonly patience: number;
  movesSinceFault: number;
  mistakes: number;
  /** What the last move sent. */
  latest: Envelope[];
  lastBotAt: number;
  finishing: boolean;
  closed: boolean;
}

export interface Round {
  readonly number: number;
  readonly plan: Plan;
  readonly tables: Map<number, Table>;
  readonly predictions: Map<StudentId, Prediction>;
  readonly misconceptions: Map<
    string,
    Omit<MisconceptionCount, 'tables'> & { tables: Set<number> }
  >;
  closed: boolean;
}

export interface Room {
  readonly code: string;
  readonly teacherHash: string;
  readonly projectorHash: string;
  lastActiveAt: number;
  settings: Settings;
  projector: ProjectorSettings;
  plan: Plan;
  paused: boolean;
  resumedAt: number;
  /** In order of joining, without those removed. */
  readonly students: Map<StudentId, Student>;
  /** By token hash. */
  readonly devices: Map<string, Student>;
  readonly removedDevices: Set<string>;
  everJoined: number;
  /** For the planned round, while the teacher asks for them. */
  predictions?: Map<StudentId, Prediction>;
  round?: Round;
  readonly runs: Map<RunId, KeptRun>;
  /** Steps and messages of all runs together. */
  traffic: number;
  /** Each sender's latest replies, by command id. */
  readonly replies: Map<'teacher' | StudentId, Map<string, Reply>>;
}

export function isTableOver(table: Table): boolean {
  return table.closed || isOver(table.run.world);
}

export function tablesOf(room: Room): Table[] {
  return [...(room.round?.tables.values() ?? [])];
}

export function isRoundOver(room: Room): boolean {
  return tablesOf(room).every(isTableOver);
}

export function seatedStudents(table: Table): Student[] {
  return [...table.seats.values()].flatMap(({ student }) => student ?? []);
}

export function studentsAt(table: Table): Student[] {
  const saboteur = table.network?.student;
  return [...seatedStudents(table), ...table.watchers, ...(saboteur ? [saboteur] : [])];
}

/** Why a bot answers for this seat's student, if one does. */
export function botReason(
  table: Table,
  seat: Seat,
): 'idle' | 'disconnected' | 'teacher' | undefined {
  return table.finishing ? 'teacher' : seat.takenOver;
}

export function willRecover({ run: { world } }: Table, id: ProcessId): boolean {
  const toCome = world.events.slice(world.nextEvent);
  return toCome.some((event) => 'recover' in event && event.recover === id);
}

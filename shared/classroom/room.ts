import type { ChosenRoster } from '../gradebook/gradebook';
import type { ProcessId } from '../model/message';
import type { Scenario } from '../model/scenario';
import type {
  Accusation,
  Ending,
  HoldReason,
  MisconceptionCount,
  Plan,
  ProjectorSettings,
  Reply,
  RoundListing,
  RunId,
  RunOrigin,
  Settings,
  StepName,
  StudentId,
  Unmasking,
  WinnerGuess,
} from '../protocol';
import type { Mark } from '../referee/marks';
import type { PlayedStep, Table as RefereeTable } from '../referee/table';
import type { Envelope, ProcessState } from '../sim/state';
import type { Homework } from './homework-state';
import type { PlannedCourse, PuzzleSolved, TraitorSetup } from './log';
import type { Polls } from './poll';

export interface EarnedMark {
  readonly round: number;
  readonly algorithm: string;
  readonly rule: string;
  readonly mark: Mark;
  /** What earned it, such as a step of a run. */
  readonly source: object;
}

/** One joining of the room. Someone who joins again on another device has the second merged in. */
export interface Student {
  readonly id: StudentId;
  /** Of the device in use now. */
  tokenHash: string;
  name: string;
  studentNumber?: string;
  namedByTeacher: boolean;
  /** Chosen by the student, or set by the teacher. */
  chosenTable?: number;
  noClock: boolean;
  /** In the current round. With a table and no seat, the student watches. */
  table?: Table;
  seat?: Seat;
  readonly joinedAt: number;
  /** The number of the latest round at that time. */
  readonly joinedInRound: number;
  /** When the student last made a move. */
  movedAt?: number;
  /** What this entry's own device earned. It only grows; read it through `marksOf`. */
  readonly marks: EarnedMark[];
  /** The entries merged into this one, oldest first, each with the token hash that it replaced. */
  readonly merged: { device: Student; replaced: string }[];
  mergedInto?: Student;
  /** The sources of the marks that it had missed when it was merged. */
  excused: object[];
}

/** Every process has one. Without a student, a bot plays it. */
export interface Seat {
  readonly state: ProcessState;
  student?: Student;
  takenOver?: 'idle' | 'disconnected';
  /** Since when an input has waited with no accepted move. */
  waitingSince?: number;
  /** When the student last showed that they are there: by a try, a hint or composing. */
  activeAt: number;
  /** The phone's latest word that it shows an input whose time is nearly up. */
  shown?: { input: number; at: number };
  /** The serial of the input that the student left to the bot that took over. */
  ignored?: number;
  /** Made for the student since their own last move. */
  botMoves: number;
  /** How many inputs waited when the student was last told. */
  inputs: number;
  guess?: WinnerGuess;
}

/** A run's traitor, and the search for them that follows it. */
export interface Hunt extends TraitorSetup {
  /** Who had the traitor's seat when the run ended. */
  traitor?: Student;
  /** Those who were playing then, and anyone else who has accused a step since. */
  players: Set<Student>;
  readonly accusations: Map<Student, Accusation>;
  openedAt: number;
  /** When a player last made their first accusation. */
  joinedAt: number;
  unmasking?: Unmasking;
}

/** What a room stores of a run. Once it has an `end`, only its hunt goes on. */
export interface StoredRun {
  readonly id: RunId;
  readonly round: number;
  readonly table: number;
  readonly plan: Plan;
  readonly scenario: Scenario;
  /** The version of the algorithm's rules. */
  readonly rules: number;
  /** Its place on the summary's axis. */
  readonly x?: number;
  readonly origin: RunOrigin;
  /** How many of its steps it took over from an earlier run. */
  readonly inherited: number;
  /** Played while waiting for the other tables; see extra-runs.ts. */
  readonly extra?: true;
  /** False once a debrief has shown the answers, and for an extra run. */
  readonly earnsMarks: boolean;
  steps: readonly PlayedStep[];
  readonly hunt?: Hunt;
  /** Present once the run is over or closed. */
  end?: Ending & { winner: WinnerGuess };
}

/** The referee's table, with people at it. */
export interface Table extends RefereeTable {
  readonly number: number;
  stored: StoredRun;
  /** The table's runs in this round before the current one. */
  readonly earlierRuns: StoredRun[];
  readonly seats: Map<ProcessId, Seat>;
  readonly watchers: Set<Student>;
  /** Of an older log: see `TableSetup.network`. */
  readonly saboteur?: StudentId;
  /** After this many moves with no fault, the run is taken to be going in circles. */
  readonly circlingAfter: number;
  movesSinceFault: number;
  mistakes: number;
  /** What the last move sent. */
  latest: Envelope[];
  lastBotAt: number;
  finishing: boolean;
  /** Bots were told to finish this run. */
  hurried: boolean;
  /** The students who have the finished run's replay open. */
  readonly readers: Set<StudentId>;
  /** When the last step was made, or the last replay closed. */
  restingSince: number;
  closed: boolean;
}

export interface Round {
  readonly number: number;
  readonly plan: Plan;
  readonly tables: Map<number, Table>;
  /** Of a puzzle: each student's best. */
  readonly solved: Map<StudentId, PuzzleSolved>;
  readonly misconceptions: Map<
    string,
    Omit<MisconceptionCount, 'tables'> & { tables: Set<number> }
  >;
  closed: boolean;
}

/** The room's course, and how far it has got; see `LectureView`. */
export interface Lecture {
  readonly course: PlannedCourse;
  /** Every set-up is drawn from it. */
  readonly seed: number;
  readonly upcoming: number;
  /** The index that the latest round had when it began. */
  begun: number;
  step: StepName | null;
  taken: number;
}

export interface Room {
  readonly code: string;
  readonly teacherHash: string;
  readonly projectorHash: string;
  lastActiveAt: number;
  settings: Settings;
  projector: ProjectorSettings;
  lecture: Lecture;
  /** Of the course's upcoming round. */
  plan: Plan;
  ownScenario?: Scenario;
  paused: boolean;
  hold?: { reason: HoldReason; since: number };
  /** When a pause or a hold last ended, which starts every clock anew. */
  resumedAt: number;
  movedTo?: string;
  /** No view holds any of it. */
  gradebook?: ChosenRoster;
  rosterUploads: number;
  /** Present if students do the course alone. There is then never a `round`. */
  homework?: Homework;
  /** Every entry there has been, in order of joining. */
  readonly everyone: Map<StudentId, Student>;
  /** Those of them who are neither removed nor merged into another. */
  readonly students: Map<StudentId, Student>;
  /** By token hash. */
  readonly devices: Map<string, Student>;
  readonly removedDevices: Map<string, { student: Student; byTeacher: boolean }>;
  askingPredictions: boolean;
  readonly polls: Polls;
  round?: Round;
  readonly rounds: RoundListing[];
  readonly runs: Map<RunId, StoredRun>;
  /** Steps and messages of all runs together. */
  traffic: number;
  /** How many faults the teacher has caused. */
  faults: number;
  /** Each sender's latest replies, by command id. */
  readonly replies: Map<'teacher' | StudentId, Map<string, Reply>>;
}

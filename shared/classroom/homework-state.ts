// What a homework room keeps. `SetUp`, `Act` and `HomeworkEvent` are stored, like the rest of the log.
import type { ProcessId } from '../model/message';
import type { Move } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import type {
  HomeworkTerms,
  MisconceptionCount,
  QuestionTally,
  RunId,
  StudentId,
} from '../protocol';
import type { Verdict } from '../referee/judge';
import type { Mark } from '../referee/marks';
import type { Table } from '../referee/table';
import type { Ending } from '../referee/table-views';
import type { Solution } from '../teaching/puzzles/puzzle';
import type { KeyedQuestion, Reply } from '../teaching/questions';

export interface SetUp {
  scenario: Scenario;
  /** The version of the algorithm's rules. */
  rules: number;
  /** Absent if the student plays them all. */
  seat?: ProcessId;
  traitor?: { seat: ProcessId; seed: number };
  /** How many marked inputs the student gets by making no slip. No more than these are marked. */
  inputs: number;
}

/** Written out with its answers, so that neither a restart nor a new release draws it anew. */
export interface Variation {
  setUp?: SetUp;
  questions: KeyedQuestion[];
  /** How many of the questions come before the play. */
  predictions: number;
}

export type Act =
  | ({ type: 'begun'; student: StudentId; round: number } & Variation)
  /** A poll's reply has no mark. */
  | { type: 'replied'; reply: Reply; mark?: Mark }
  | { type: 'moved'; move: Move; verdict: Verdict; bot?: true }
  | { type: 'hinted'; input: number; stage: number }
  | { type: 'played' }
  | { type: 'solved'; solution: Solution; cost: number }
  | { type: 'given-up' };

export type HomeworkEvent =
  /** `date` is by the wall clock, as deadlines are. */
  | { type: 'attempted'; run: RunId; date: number; acts: Act[] }
  | { type: 'deadline-set'; student?: StudentId; due: number | null };

export interface Attempt extends Variation {
  readonly run: RunId;
  readonly round: number;
  /** The entry whose device began it. */
  readonly student: StudentId;
  /** Orders the room's attempts. */
  readonly serial: number;
  readonly replies: Reply[];
  /** A move's has its rule. */
  readonly marks: { mark: Mark; date: number; rule?: string }[];
  /** How many marks it has when it is complete. */
  outOf: number;
  /** How many of them are wrong because the student's slip ended the run before they came. */
  forfeited: number;
  /** Until the play is over. */
  table?: Table;
  ending?: Ending;
  cost?: number;
  over: boolean;
}

export interface Homework {
  terms: HomeworkTerms;
  readonly extensions: Map<StudentId, number>;
  /** The latest deadline that anyone has had. */
  lastDue: number;
  readonly attempts: Map<RunId, Attempt>;
  readonly attemptsBy: Map<StudentId, Attempt[]>;
  /** A student counts as a table. */
  readonly misconceptions: Map<
    string,
    Omit<MisconceptionCount, 'tables'> & { tables: Set<StudentId> }
  >;
  readonly tallies: Map<string, QuestionTally>;
  changes: number;
}

import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { Mode } from '../model/run-file';
import type { MarkCounts } from '../referee/marks';
import type { SeatKnowledge } from '../referee/table-views';
import type { Submission } from '../referee/table';
import type { Solution } from '../teaching/puzzles/puzzle';
import type { KeyedQuestion, Question, Reply } from '../teaching/questions/question';
import type { RunId, StudentId } from './ids';

export const HOMEWORK_LIMITS = { attempts: 10, daysAhead: 400 } as const;

export const HOMEWORK_SEATS = ['all', 'one'] as const;

export interface HomeworkTerms {
  /** In milliseconds since 1970. */
  due: number;
  /** At each round. */
  attempts: number;
  /** The student plays every process in turn, or one of them among bots. */
  seats: (typeof HOMEWORK_SEATS)[number];
}

/** `due` is an ISO time with its zone. */
export type HomeworkRequest = Partial<Omit<HomeworkTerms, 'due'>> & { due: string };

/** `run` names an attempt, whatever its kind of round. Rounds and attempts count from 1. */
export type HomeworkStudentCommand =
  | { type: 'begin'; round: number; attempt: number }
  | { type: 'hand-in'; run: RunId; question: number; reply: unknown }
  | { type: 'hand-in-solution'; run: RunId; solution: Solution }
  | ({ type: 'move'; run: RunId } & Submission)
  | { type: 'hint'; run: RunId; input: number; stage: number }
  | { type: 'give-up'; run: RunId }
  | { type: 'seat-history'; run: RunId }
  | { type: 'review'; run: RunId };

export type HomeworkTeacherCommand =
  /** Without `student`, for the class. Null takes a student's extension back. */
  { type: 'deadline'; student?: StudentId; due: number | null } | { type: 'review'; run: RunId };

export type HomeworkCommand = HomeworkStudentCommand | HomeworkTeacherCommand;

/** What an attempt waits for. */
export type HomeworkTask = { run: RunId } & (
  | { type: 'question'; index: number; question: Question; rules?: number }
  | { type: 'play'; seat: SeatKnowledge; mode: Mode; rules: number; closedBook?: boolean }
  | { type: 'puzzle'; puzzle: string }
);

export interface AttemptListing {
  run: RunId;
  over: boolean;
  /** Absent for a poll. */
  score?: number;
  late: boolean;
  /** It is the one that gives the round's mark. */
  best: boolean;
}

export interface HomeworkRound {
  kind: 'election' | 'traitor' | 'puzzle' | 'choice';
  title: Localized;
  briefing?: Localized;
  algorithm: string;
  allowed: number;
  /** Those that are over: the score of an open one would tell what was right. */
  attempts: AttemptListing[];
  task?: HomeworkTask;
}

export interface HomeworkView extends HomeworkTerms {
  role: 'homework';
  code: string;
  name: string;
  studentNumber?: string;
  title: Localized;
  /** Of the attempts that are over. */
  score?: number;
  rounds: HomeworkRound[];
}

/** An attempt with its answers. A student gets it once the attempt is over. */
export interface AttemptReview {
  run: RunId;
  algorithm: string;
  /** Present if an election was played: its file is at the run's route. */
  rules?: number;
  seat?: ProcessId;
  traitor?: ProcessId;
  marks: MarkCounts;
  /** How many are wrong because the student's slip ended the run before they came. */
  forfeited: number;
  questions: { keyed: KeyedQuestion; reply?: Reply }[];
  /** Of a solved puzzle, in faults. */
  cost?: number;
  discuss?: Localized;
  modelAnswer?: Localized;
}

export interface HomeworkResult {
  /** The student's own. */
  due: number;
  late: boolean;
  /** What the score was at the deadline. */
  scoreInTime?: number;
  /** For each round of the course. */
  attempts: AttemptListing[][];
}

/** The replies to one question of one round, over all attempts. */
export interface QuestionTally {
  round: number;
  kind: Question['kind'];
  right: number;
  wrong: number;
  /** Of a teacher's own question: how many picked each choice. */
  picks?: number[];
}

export interface HomeworkConsole extends HomeworkTerms {
  /** Grows with everything that students do. */
  changes: number;
  /** Each list gave one student number. */
  claims: StudentId[][];
  tallies: QuestionTally[];
}

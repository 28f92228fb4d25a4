import type { TextbookBounds } from '../model/algorithm';
import type { MarkCounts } from '../referee/marks';
import type { Outcome } from '../sim/result';
import type { TextbookCurve } from '../teaching/variation';
import type { RunId, StudentId, WinnerGuess } from './commands';
import type { HomeworkResult } from './homework';

export interface RuleRecord extends MarkCounts {
  algorithm: string;
  rule: string;
}

export interface RoundRecord extends MarkCounts {
  round: number;
}

export interface StudentResult {
  id: StudentId;
  name: string;
  studentNumber?: string;
  /** No longer in the room; the marks stay. */
  removed: boolean;
  /** These two are of the rounds that count. */
  total: MarkCounts;
  rules: RuleRecord[];
  /** Every round in which the student has a mark, whether it counts or not. */
  rounds: RoundRecord[];
  homework?: HomeworkResult;
}

export interface RoundListing {
  number: number;
  /** The teacher's own title, or question. */
  title?: string;
  lesson?: string;
  puzzle?: string;
  algorithm: string;
  /** False if the teacher left it out of the marks. */
  counted: boolean;
}

/** `fault` and `play-on` take over steps of an earlier run. */
export type RunOrigin = 'start' | 'fault' | 'play-on';

export interface RunListing {
  run: RunId;
  round: number;
  table: number;
  lesson?: string;
  origin: RunOrigin;
  /** Absent while it is played. */
  outcome?: Outcome;
}

export interface TableCount {
  round: number;
  table: number;
  run: RunId;
  algorithm: string;
  size: { all: number; live: number };
  bounds: TextbookBounds;
  total: number;
  outcome: Outcome;
}

export interface ExperimentPoint {
  run: RunId;
  table: number;
  x: number;
  total: number;
  /** Why it need not lie on the curve. */
  odd?: 'slip' | 'fault' | 'size';
}

export interface HallExperiment extends TextbookCurve {
  points: ExperimentPoint[];
  finished: number;
  tables: number;
}

/** A prediction as older logs hold it. */
export interface RankGuess {
  winner: WinnerGuess;
  messages: number;
}

export interface HallSummary {
  /** Of this round, if its tables differ along an axis. */
  experiment?: HallExperiment;
  /** Every finished run of every round, but for those that took over from another. */
  counts: TableCount[];
  /** About this round. */
  guesses?: RankGuess[];
}

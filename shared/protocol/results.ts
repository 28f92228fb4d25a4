import type { Localized } from '../model/language';
import type { Answer, ProcessId } from '../model/message';
import type { KnownInput } from '../referee/knowledge';
import type { Figures, Mark, MarkCounts } from '../referee/marks';
import type { Misconception } from '../referee/misconceptions';
import type { Outcome } from '../sim/result';
import type { Round } from '../teaching/rounds';
import type { AttemptId, RunId, StudentId } from './ids';

/** A page is worked out in one go, so it must not keep other rooms waiting. */
export const RESULTS_A_PAGE = 25;

export interface AttemptListing {
  id: AttemptId;
  over: boolean;
  /** Absent if the round is not marked, or its score is held. */
  score?: number;
  late: boolean;
  /** It is the one that gives the round's mark. */
  best: boolean;
  /** Only its score was kept, as a package keeps it between visits. */
  noReview?: true;
}

export interface RuleRecord extends MarkCounts {
  algorithm: string;
  rule: string;
}

/** Every screen and export shows these figures, and works out none of its own. */
export interface Marked extends MarkCounts, Figures {}

export interface StudentResult {
  id: StudentId;
  name: string;
  studentNumber?: string;
  /** The student is no longer in the room; the marks stay. */
  removed: boolean;
  /** The teacher has said that the number is this student's own. */
  confirmed?: true;
  /** False for one who has only joined, or only opened attempts. */
  worked: boolean;
  /** These two are over the rounds that count. In homework `total` is in points, 100 a round. */
  total: Marked;
  rules: RuleRecord[];
  /** Every round in which the student has a mark, whether it counts or not. */
  rounds: (Marked & { round: number })[];
  homework?: {
    /** The student's own deadline. */
    due: number | null;
    late: boolean;
    /** What the total was at that deadline. */
    inTime: Marked;
    /** One list for each round of the course. */
    attempts: AttemptListing[][];
  };
}

export interface RoundListing {
  /** Rounds are numbered from 1, in the order in which they were begun. */
  number: number;
  kind: Round['kind'];
  title: Localized;
  /** False if the teacher left it out of the marks. */
  counted: boolean;
}

/** `fault` and `play-on` take over steps of an earlier run. */
export type RunOrigin = 'start' | 'fault' | 'play-on';

export interface RunListing {
  run: RunId;
  round: number;
  table: number;
  title: Localized;
  origin: RunOrigin;
  /** Absent while it is played. */
  outcome?: Outcome;
}

export interface SlipCount extends Misconception {
  algorithm: string;
  count: number;
  /** How many students made it. */
  students: number;
  /** `step` is an index into the run file's steps. */
  example: { run: RunId; step: number };
}

/** The replies to one sort of question in one round. */
export interface QuestionTally {
  round: number;
  /** A `Question`'s kind, a recall's `about`, or `story`. */
  topic: string;
  right: number;
  wrong: number;
  /** These two are for a teacher's own question: its words, and how many picked each choice. */
  text?: string;
  picks?: { choice: string; count: number; right: boolean }[];
}

export interface Findings {
  /** The slips of all rounds, the commonest first. */
  slips: SlipCount[];
  questions: QuestionTally[];
  /** The three rules that most students got wrong, each with its commonest slip. */
  teachAgain: { students: number; slip: SlipCount }[];
}

/** A rule that a student slipped on, with their latest such move. */
export interface OwnSlip {
  algorithm: string;
  rules: number;
  rule: string;
  mark: Mark;
  /** How often they slipped on this rule. */
  count: number;
  run: RunId;
  /** An index into the run file's steps. */
  step: number;
  process: ProcessId;
  input: KnownInput;
  /** What they did, and what the rule wanted. */
  answer: Answer;
  expected: Answer;
}

/** Keeps each rule's latest slip, and counts the others in it. */
export function oneForEachRule(slips: readonly OwnSlip[]): OwnSlip[] {
  const byRule = new Map<string, OwnSlip>();
  for (const slip of slips) {
    const key = `${slip.algorithm}/${slip.rule}`;
    byRule.set(key, { ...slip, count: slip.count + (byRule.get(key)?.count ?? 0) });
  }
  return [...byRule.values()];
}

export interface TakeHome {
  total: Marked;
  slips: OwnSlip[];
}

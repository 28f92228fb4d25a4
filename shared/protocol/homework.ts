import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { RunFile } from '../model/run-file';
import type { MarkCounts } from '../referee/marks';
import type { KeyedQuestion, Reply } from '../teaching/questions/question';
import type { Round } from '../teaching/rounds';
import type { Heading } from '../teaching/rounds/kind';
import type { ToldStory } from './hall';
import type { AttemptId } from './ids';
import type { AttemptListing, OwnSlip } from './results';
import type { TaskView } from './tasks';

export const HOMEWORK_LIMITS = {
  /** The most attempts at one round. */
  attempts: 10,
  /** What one student may make over the whole course. It bounds the scores that a room holds. */
  attemptsInAll: 50,
  daysAhead: 400,
} as const;

export const HOMEWORK_SEATS = ['all', 'one'] as const;

export interface HomeworkTerms {
  /** The deadline, in milliseconds since 1970. With null nothing is late, and no key is held. */
  due: number | null;
  /** How many attempts a student has at each round. */
  attempts: number;
  /** The student plays every process in turn, or one of them among bots. */
  seats: (typeof HOMEWORK_SEATS)[number];
}

export interface HomeworkRound extends Heading {
  kind: Round['kind'];
  traitor?: boolean;
  story?: ToldStory;
  /** Its share of the score, from 0 to 1. */
  share: number;
  /** How many attempts a student has. A round that is only shown has none. */
  allowed: number;
  attempts: AttemptListing[];
  /**
   * A round that is the same for everyone keeps its key and its score until the last deadline.
   * After that it is `released`, and earns nothing.
   */
  key?: 'held' | 'released';
  open?: {
    attempt: AttemptId;
    /** The course's story that teaches the algorithm that is played. */
    story?: string;
    /** The one thing to do now. It is absent while bots move. */
    task?: TaskView;
    /** During the play: how much of it is done, from 0 to 1. */
    played?: number;
  };
}

export interface HomeworkView extends HomeworkTerms {
  role: 'homework';
  code: string;
  name: string;
  studentNumber?: string;
  title: Localized;
  /** The gradebook's own figure. Absent if nothing is marked, and while a part of it is held. */
  score?: number;
  /** When what is held will be shown. */
  heldUntil?: number;
  rounds: HomeworkRound[];
}

/** An attempt with its answers. A student gets it once the attempt is over and its key is not held. */
export interface AttemptReview {
  attempt: AttemptId;
  /** The election, if one was played. */
  file?: RunFile;
  seat?: ProcessId;
  traitor?: ProcessId;
  marks: MarkCounts;
  /** How many are wrong because the student's slip ended the run before they came. */
  forfeited: number;
  slips: OwnSlip[];
  questions: { keyed: KeyedQuestion; reply?: Reply }[];
  /** The faults that a solved puzzle took. */
  cost?: number;
  discuss?: Localized;
  modelAnswer?: Localized;
}

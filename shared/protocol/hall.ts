// What the projector and the console are shown of a lecture. Both follow from its phase.
import type { TextbookBounds } from '../model/algorithm';
import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { RunFile } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import type { Ending } from '../referee/table-views';
import type { Outcome } from '../sim/result';
import type { Scene } from '../sim/scene';
import type { Bar } from '../teaching/questions/bars';
import type { Key, Question } from '../teaching/questions/question';
import type { Round } from '../teaching/rounds';
import type { StoryPlace } from '../teaching/stories';
import type { TextbookCurve } from '../teaching/variation';
import type { RunId } from './ids';
import type { SlipCount } from './results';

/** A round has those of these phases that apply to it, in this order. */
export const ELECTION_PHASES = [
  'predict',
  'play',
  /** After a run with a secret, each table hunts its traitor, or works out what happened. */
  'talk',
  'reveal',
  'replay',
  'answers',
  'summary',
  'discuss',
  'model-answer',
] as const;

export type ElectionPhase = (typeof ELECTION_PHASES)[number];

export type PhaseName = HallScreen['at'];

/** Why clocks and stand-in bots wait: many phones dropped at once, or the server was stopped. */
export type HoldReason = 'network' | 'server';

export interface TableProgress {
  number: number;
  /** `talking`: before its run or after it. `stuck`: an input has waited unusually long. */
  status: 'talking' | 'playing' | 'stuck' | 'over';
  /** How much of its run, or of its questions, is done: from 0 to 1, in steps of a twentieth. */
  progress: number;
  /** Which of the round's runs it is at, from 1. */
  turn: number;
  /** Withheld from the projector while it would answer a table's questions. */
  outcome?: Outcome;
  /** Who won a traitor round, once that is known. */
  winner?: Unmasking['winner'];
}

/** The table shown large. */
export interface Focus {
  table: number;
  run: RunId;
  algorithm: string;
  rules: number;
  scene: Scene;
  /** On a ring that is not revealed, the ids that no message has yet had written on it. */
  hiddenIds?: ProcessId[];
  /** These two are withheld like a table's `outcome`. */
  total?: number;
  ending?: Ending;
  /** Grows with every step, so that a replay knows when to fetch again. */
  steps: number;
}

export interface Unmasking {
  /** Null if the run was stopped, or had no traitor. */
  winner: 'traitor' | 'table' | null;
  seat: ProcessId | null;
  isBot: boolean;
  name?: string;
  /** The election went bad. */
  spoiled: boolean;
  /** Of the `hunters`, who are the players but the traitor, those whose accusation was right. */
  found: number;
  hunters: number;
  /** The first few steps that broke a rule, the traitor's first. */
  slips: { step: number; process: ProcessId; byBot: boolean; text: Localized }[];
}

export type VoteStage = 'voting' | 'grouped' | 'revealed';

export interface HallQuestion {
  question: Question;
  rules?: number;
  /** Those who have it on their phone, or have replied. */
  asked: number;
  replied: number;
  repliedBefore?: number;
  /** The commonest replies. The projector has none during a vote, or the hall would follow them. */
  bars: Bar[];
  key?: Key;
}

export interface RunCount {
  run: RunId;
  table: number;
  /** Its place on the curve's axis. */
  x?: number;
  total: number;
  outcome: Outcome;
  /** Why it need not lie on the curve, or within the bounds. */
  odd?: 'slip' | 'fault' | 'size';
}

/** The round's finished runs, against the textbook. Runs that take over from another are left out. */
export interface HallSummary {
  algorithm: string;
  /** Present if the tables differ along an axis. Every count then has an `x` that is on it. */
  curve?: TextbookCurve;
  /** Both are for the commonest size of table. */
  size: { all: number; live: number };
  bounds: TextbookBounds;
  counts: RunCount[];
  /** How many tables play the round, finished or not. */
  tables: number;
}

/** Points are for fun, and are no marks. */
export interface TablePoints {
  table: number;
  points: number;
  outOf: number;
}

/** A story as a round has it. */
export interface ToldStory {
  story: string;
  algorithm: string;
}

/** `turn` counts from 1, and is present where the table played the round more than once. */
export interface RunPlace {
  table: number;
  turn?: number;
}

export type HallScreen =
  /** `names` is empty unless they are switched on. */
  | { at: 'lobby' | 'join'; names: string[]; mayChooseTable: boolean }
  | { at: 'slide'; round: Round }
  /**
   * At a vote or the try-out, `replied` of `asked`. `votes` is by choice. The projector has them
   * only while the choice is played, or the hall would follow them.
   */
  | ({
      at: 'story';
      place: StoryPlace;
      asked: number;
      replied?: number;
      votes?: number[];
    } & ToldStory)
  /** `past` is the run up to the step that is asked about. */
  | ({ at: 'ask'; stage: VoteStage; past?: RunFile } & HallQuestion)
  /** The solvers come cheapest first, and then in order of solving. */
  | { at: 'puzzle'; puzzle: string; asked: number; solvers: { name?: string; cost: number }[] }
  /** `file` is the best solver's run or, if nobody solved it, the puzzle's own solution. */
  | { at: 'solution'; puzzle: string; file: RunFile; isSolved: boolean; position: number }
  /** `questions` are the titles of what the tables are asked. */
  | { at: 'predict'; tables: TableProgress[]; questions: Localized[] }
  /** With `summary`, the projected table has finished and the hall watches its points land. */
  | {
      at: 'play';
      tables: TableProgress[];
      focus?: Focus;
      summary?: HallSummary;
      secrets: boolean;
      hasTraitors: boolean;
    }
  | { at: 'talk'; tables: TableProgress[]; isHunt: boolean; questions: Localized[] }
  /** `scenario` is the projected table's, with all that was kept from its players. */
  | {
      at: 'reveal';
      tables: TableProgress[];
      focus?: Focus;
      scenario?: Scenario;
      unmasking?: Unmasking;
    }
  /** The file is at the run's route once it `isReady`, which is when bots have finished it. */
  | ({ at: 'replay'; run: RunId; position: number; isReady: boolean } & RunPlace)
  /** The question is that table's own. `called`: how many tables had their own such question right. */
  | ({ at: 'answers'; called: { right: number; outOf: number } } & RunPlace & HallQuestion)
  | { at: 'summary'; summary?: HallSummary }
  | { at: 'discuss' | 'model-answer'; question?: Localized; modelAnswer?: Localized }
  | { at: 'slips'; slips: SlipCount[] }
  | ({ at: 'recap' } & ToldStory)
  /** Every table that could earn a point, the best first. `names` is empty unless switched on. */
  | { at: 'finale'; standings: (TablePoints & { names: string[] })[] };

/** Where the lecture is, and what Next and Back would do. */
export interface LecturePlace {
  /** Every command that moves the lecture on carries this count. */
  presses: number;
  /** The index in the course of the round that comes next; its length after the last. */
  upcoming: number;
  /** The phases of the election that is under way, and which of them the lecture is at. */
  phases: ElectionPhase[];
  at: PhaseName;
  /** The screen is an aside, which lies over `at`. */
  isAside: boolean;
  /** Absent at the very end. `to` is the screen's own phase while Next steps within it. */
  next?: {
    to: PhaseName | 'round' | 'next-run' | 'resume';
    /** The title of the round that it begins. */
    title?: Localized;
    /** Tables still play, and bots will finish for them. */
    interrupts?: boolean;
  };
  mayGoBack: boolean;
}

// What a phone is shown of each kind of task, in a lecture and in homework alike.
import type { Answer } from '../model/message';
import type { Mode } from '../model/run-file';
import type { SeatKnowledge } from '../referee/table-views';
import type { Scene } from '../sim/scene';
import type { Key, Question, Reply } from '../teaching/questions/question';
import type { StoryPlace } from '../teaching/stories';
import type { TaskId } from './ids';

export interface SeatView extends SeatKnowledge {
  /** Why a bot answers for the student, if one does. */
  bot?: 'idle' | 'disconnected' | 'teacher';
  /** How many moves a bot has made for the student since their own last one. */
  botMoves?: number;
  /**
   * While an input waits: for how long at the moment of sending, and the limit, if any. `since` is
   * by the server's clock, and only tells a wait that has started anew from the one before.
   */
  clock?: { since: number; waitedMs: number; limitMs: number | null };
}

/** Everyone seated in a traitor round has one, so that all their screens are laid out alike. */
export interface SecretRole {
  traitor?: {
    /** A rule has been broken from this seat. */
    struck: boolean;
    /** What the rule wants, for each offered input. `chance`: breaking it may spoil the election. */
    wanted: { input: number; answer: Answer; chance: boolean }[];
  };
}

export interface PlayView {
  kind: 'play';
  id: TaskId;
  algorithm: string;
  /** The version of the algorithm's rules. */
  rules: number;
  mode: Mode;
  closedBook?: boolean;
  /** One who watches has none. */
  seat?: SeatView;
  /** Shown to a watcher, and to a crashed student whom no event will recover. */
  scene?: Scene;
  secretRole?: SecretRole;
}

export interface QuestionView {
  kind: 'question';
  id: TaskId;
  question: Question;
  rules?: number;
  /** A reply can be given now, or changed. */
  open: boolean;
  /** The student's own reply, which may be null. */
  reply?: Reply;
  /** The replies of the others at the table, once the student has given their own. */
  others?: Reply[];
  /** The key comes once it can help nobody. It has its `runs` only when the whole hall was asked. */
  key?: Key;
  /** Whether the student's reply was right. It comes with the key. */
  right?: boolean;
}

export interface PuzzleView {
  kind: 'puzzle';
  id: TaskId;
  puzzle: string;
  open: boolean;
  /** The fewest faults with which this student has solved it. */
  cost?: number;
}

/** The reply to a story that is played alone, and to a hall's try-out. */
export const DONE = 'done';

export interface StoryView {
  kind: 'story';
  id: TaskId;
  story: string;
  algorithm: string;
  /** Where the hall is: at a vote or the try-out. Without it the student plays the whole story. */
  place?: StoryPlace;
  reply?: number | typeof DONE;
}

export type TaskView = PlayView | QuestionView | PuzzleView | StoryView;

import type { RunFile } from '../model/run-file';
import type { Key, NextQuestion, Question, Reply } from '../teaching/questions/question';

/** A phone with nothing to do waits this long before it asks for a question. */
export const QUIZ_DELAY_MS = 1_200;

/** The questions of a student who waits. */
export interface Quiz {
  /** Of the question that was just answered. A closed book has none. */
  key?: Key;
  next?: NextQuestion;
}

/** Questions put to the whole hall: before a round, about a replay's next step, or a teacher's own. */
export type PollKind = 'prediction' | 'step' | 'choice';

export type PollStage = 'voting' | 'grouped' | 'revealed';

/** What Next and Back do while a poll is up, before they move the lecture on. */
export type PollMove = 'group' | 'revote' | 'reveal' | 'following' | 'close';

interface PollView {
  /** A second vote has a new one. */
  id: number;
  kind: PollKind;
  stage: PollStage;
  questions: Question[];
  /** The index of the question on the projector. */
  index: number;
  /** Of that question, once it is revealed. */
  key?: Key;
  /** The version of the algorithm's rules, if the poll is about a stored run. */
  rules?: number;
  isRevote: boolean;
}

export interface StudentPoll extends PollView {
  /** One for each question. Null is a reply, so each is wrapped. */
  given: { reply?: Reply }[];
}

export interface Bar {
  reply: Reply;
  count: number;
  /** The count at the vote before. */
  before?: number;
  /** Only once revealed. */
  right?: boolean;
}

export interface HallPoll extends PollView {
  /** How many have answered each question. */
  answered: number[];
  answeredBefore?: number;
  /** The commonest replies. The projector has none during a vote, or the hall would follow them. */
  bars: Bar[];
  /** Once a count is revealed: how many of the replies with no bar are below it. */
  othersTooLow?: number;
  /** The run up to the step that is asked about. */
  past?: RunFile;
}

export type PollStudentCommand =
  /** Asks for the question of this turn or, with a `reply` to it, for its key and the next. */
  | { type: 'quiz'; turn: number; reply?: Reply }
  | { type: 'reply'; poll: number; index: number; reply: Reply };

export type PollTeacherCommand =
  | { type: 'ask-predictions'; open: boolean }
  /** About the first decision after so many steps of a finished run. */
  | { type: 'ask-hall'; run: string; steps: number }
  | { type: 'close-poll'; poll: number };

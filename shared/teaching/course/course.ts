import type { Mode } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';

/** The questions whose answers are computed from a set-up. */
export const QUESTION_KINDS = [
  'winner',
  'messages',
  'ticks',
  'outcomes',
  'next',
  'mistake',
] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const COURSE_LIMITS = {
  rounds: 50,
  titleLength: 120,
  textLength: 1_000,
  choices: 8,
  choiceLength: 200,
  /** Of the whole course, as JSON with no spaces. It travels in one request or socket message. */
  bytes: 250_000,
  /** Of a round's scenario: a full seminar, and some that are down. */
  scenario: { processes: 36, events: 100, budget: 6_500, routineSteps: 5_000 },
} as const;

export interface HowPlayed {
  mode?: Mode;
  /** Each table or student draws a set-up. True by default for a lesson, false for a scenario. */
  vary?: boolean;
  questions?: QuestionKind[];
  /** Hides the rule card and the hints. */
  closedBook?: boolean;
  /** One seat at each table tries to spoil the election. The mode is then `consequences`. */
  traitor?: boolean;
}

export interface LessonRound extends HowPlayed {
  lesson: string;
  algorithm?: string;
}

export interface ScenarioRound extends HowPlayed {
  scenario: Scenario;
  title?: string;
  briefing?: string;
  /** For the debrief. */
  discuss?: string;
  modelAnswer?: string;
}

export interface PuzzleRound {
  puzzle: string;
}

export interface ChoiceRound {
  question: string;
  choices: string[];
  /** One of the choices, word for word. Without it the question is a poll, and is not marked. */
  answer?: string;
}

/** A round in which an election is played. */
export type ElectionRound = LessonRound | ScenarioRound;

export type CourseRound = ElectionRound | PuzzleRound | ChoiceRound;

/** A list of rounds, to give live, as homework or as a worksheet. Its texts are plain text. */
export interface Course {
  title: string;
  rounds: CourseRound[];
}

export function isElectionRound(round: CourseRound): round is ElectionRound {
  return 'lesson' in round || 'scenario' in round;
}

import type { Mode } from '../model/run-file';
import type {
  ChoiceRound,
  Course,
  CourseRound,
  HowPlayed,
  LessonRound,
  PuzzleRound,
  ScenarioRound,
} from '../teaching/course/course';
import type { HomeworkRequest } from './homework';
import type { PollMove } from './polls';

type Subject =
  | (LessonRound & { algorithm: string; scenario?: undefined })
  | (ScenarioRound & { lesson?: undefined })
  | ((PuzzleRound | ChoiceRound) & { algorithm: string; lesson?: undefined; scenario?: undefined });

/**
 * What a round plays: a course's round, with its variant and mode filled in. Tables differ only if
 * `vary` is true. A choice has an algorithm for the lobby's warm-up alone.
 */
export type Plan = Subject & HowPlayed & { mode: Mode };

/** A plan as asked for: a lesson has a default variant and mode. */
export type PlanRequest =
  | LessonRound
  | (Omit<ScenarioRound, 'scenario'> & { scenario: unknown })
  | PuzzleRound
  | ChoiceRound;

/** The body of `POST /api/rooms`. */
export type RoomRequest = (PlanRequest | { course: Course; homework?: HomeworkRequest }) & {
  seed?: number;
};

/** The parts of a round that the Next button leads through; see classroom/steps.ts. */
export type StepName =
  'predict' | 'play' | 'hunt' | 'unmask' | 'debrief' | 'reveal' | 'summary' | 'discuss' | 'answer';

export interface Step {
  name: StepName;
  /** An index into the course's rounds. */
  round: number;
}

/** What the Next button needs. */
export type LecturePlace = Omit<LectureView, 'course' | 'seed' | 'upcoming' | 'current'>;

export interface LectureView {
  course: Course;
  seed: number;
  /** The index of the round that Start would start; the course's length once all have been played. */
  upcoming: number;
  /** The round that the lecture is at, its index in the course, and its steps. */
  current: { round: CourseRound; index: number; steps: StepName[] };
  /** Null before the first. */
  step: StepName | null;
  /** Null at the end of the course. */
  next: Step | null;
  /** Where `back` leads, if anywhere. */
  previous: Step | null;
  /** While a poll is up, these come before `next` and `previous`. */
  pollNext?: PollMove;
  pollBack?: PollMove;
  /** How many steps have been taken. `next` carries it, so that a double click is one step. */
  taken: number;
}

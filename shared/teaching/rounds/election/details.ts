import { algorithmNamed } from '../../../algorithms';
import type { Localized } from '../../../model/language';
import { localize } from '../../../model/language';
import type { Mode } from '../../../model/run-file';
import type { Scenario } from '../../../model/scenario';
import { playableProcesses } from '../../../model/scenario';
import { lessonNamed } from '../../lessons';
import type { Lesson } from '../../lessons/lesson';
import type { QuestionKind } from '../../questions/question';
import type { ElectionRound } from './round';

interface Subject {
  lesson?: Lesson;
  algorithm: string;
  seats: { min: number; max: number };
  title: Localized;
  briefing?: Localized;
  discuss?: Localized;
  modelAnswer?: Localized;
}

/** A round with every default filled in, whether it is a lesson or a teacher's own. */
export interface RoundDetails extends Subject {
  mode: Mode;
  vary: boolean;
  runs: number;
  questions: QuestionKind[];
  closedBook: boolean;
  traitor: boolean;
}

/** The round must have been validated: an unknown lesson throws. */
export function lessonIn(round: ElectionRound): Lesson {
  const lesson = lessonNamed(round.lesson ?? '');
  if (!lesson) throw new Error(`Unknown lesson "${round.lesson}"`);
  return lesson;
}

function subjectOfLesson(round: ElectionRound): Subject {
  const lesson = lessonIn(round);
  const { title, briefing, question: discuss, modelAnswer } = lesson;
  const algorithm = round.algorithm ?? lesson.algorithms[0];
  const seats = lesson.seats(algorithm);
  return { lesson, algorithm, seats, title, briefing, discuss, modelAnswer };
}

function subjectOfScenario(scenario: Scenario, texts: ElectionRound): Subject {
  const own = (text?: string): Localized | undefined => (text ? localize(() => text) : undefined);
  const seats = playableProcesses(scenario).length;
  return {
    algorithm: scenario.algorithm,
    seats: { min: seats, max: seats },
    title: own(texts.title) ?? algorithmNamed(scenario.algorithm).label,
    briefing: own(texts.briefing),
    discuss: own(texts.discuss),
    modelAnswer: own(texts.modelAnswer),
  };
}

export function detailsOf(round: ElectionRound): RoundDetails {
  const { scenario, vary = !scenario, runs = 1, questions = [] } = round;
  const { closedBook = false, traitor = false } = round;
  const subject = scenario ? subjectOfScenario(scenario, round) : subjectOfLesson(round);
  const mode = traitor ? 'consequences' : (round.mode ?? subject.lesson?.mode ?? 'guided');
  // Every view asks for this, and a spread with further fields is many times slower.
  return Object.assign(subject, { mode, vary, runs, questions, closedBook, traitor });
}

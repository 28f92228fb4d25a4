import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import type { Mode } from '../../model/run-file';
import { playableProcesses } from '../../model/scenario';
import { lessonNamed } from '../lessons';
import type { Lesson } from '../lessons/lesson';
import type { ElectionRound, LessonRound, QuestionKind, ScenarioRound } from './course';

interface Subject {
  lesson?: Lesson;
  algorithm: string;
  seats: { min: number; max: number };
  /** A teacher's own texts are the same in every language. */
  title?: Localized;
  briefing?: Localized;
  discuss?: Localized;
  modelAnswer?: Localized;
}

/** A round with every default filled in, whether it is a lesson or a teacher's own. */
export interface RoundDetails extends Subject {
  mode: Mode;
  vary: boolean;
  questions: QuestionKind[];
  closedBook: boolean;
  traitor: boolean;
}

/** For rounds that were validated on the way in. */
export function lessonIn(round: LessonRound): Lesson {
  const lesson = lessonNamed(round.lesson);
  if (!lesson) throw new Error(`Unknown lesson "${round.lesson}"`);
  return lesson;
}

function subjectOfLesson(round: LessonRound): Subject {
  const lesson = lessonIn(round);
  const { title, briefing, question: discuss, modelAnswer } = lesson;
  const algorithm = round.algorithm ?? lesson.algorithms[0];
  const seats = lesson.seats(algorithm);
  return { lesson, algorithm, seats, title, briefing, discuss, modelAnswer };
}

function subjectOfScenario({ scenario, ...texts }: ScenarioRound): Subject {
  const own = (text?: string): Localized | undefined => (text ? localize(() => text) : undefined);
  const seats = playableProcesses(scenario).length;
  return {
    algorithm: scenario.algorithm,
    seats: { min: seats, max: seats },
    title: own(texts.title),
    briefing: own(texts.briefing),
    discuss: own(texts.discuss),
    modelAnswer: own(texts.modelAnswer),
  };
}

export function detailsOf(round: ElectionRound): RoundDetails {
  const subject = 'lesson' in round ? subjectOfLesson(round) : subjectOfScenario(round);
  const { vary = 'lesson' in round, questions = [], closedBook = false, traitor = false } = round;
  const mode = traitor ? 'consequences' : (round.mode ?? subject.lesson?.mode ?? 'guided');
  return { ...subject, mode, vary, questions, closedBook, traitor };
}

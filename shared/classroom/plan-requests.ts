// From what a teacher asks for to the plans that a room stores.
import { algorithmNamed, ALGORITHMS } from '../algorithms';
import type { Scenario } from '../model/scenario';
import { InvalidFile, parseScenario } from '../model/schema';
import type { ErrorCode, Plan, PlanRequest } from '../protocol';
import { RequestError, ROOM_LIMITS } from '../protocol';
import { whyUnplayable } from '../sim/playable';
import type { CourseRound, LessonRound } from '../teaching/course/course';
import { isElectionRound } from '../teaching/course/course';
import { detailsOf } from '../teaching/course/details';
import { parseCourse, parseRound } from '../teaching/course/schema';
import { lessonNamed, LESSONS } from '../teaching/lessons';
import type { Lesson } from '../teaching/lessons/lesson';
import { puzzleNamed } from '../teaching/puzzles';
import type { PlannedCourse } from './log';

function refusingAs<Value>(code: ErrorCode, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InvalidFile ? new RequestError(code, error.message) : error;
  }
}

function playableScenario(value: unknown): Scenario {
  const scenario = parseScenario(value, ALGORITHMS, ROOM_LIMITS);
  const problems = whyUnplayable(algorithmNamed(scenario.algorithm), scenario);
  if (problems.length > 0) throw new InvalidFile(problems);
  return scenario;
}

function requireLesson(request: LessonRound): Lesson {
  const lesson = lessonNamed(request.lesson.trim().toLowerCase());
  if (!lesson) {
    throw new RequestError(
      'unknown-lesson',
      `the lessons are ${LESSONS.map(({ id }) => id).join(', ')}`,
    );
  }
  const algorithm = request.algorithm?.trim().toLowerCase() ?? lesson.algorithms[0];
  if (!lesson.algorithms.includes(algorithm)) {
    const suitable = lesson.algorithms.join(', ');
    throw new RequestError('unsuitable-variant', `${lesson.id} can be played with ${suitable}`);
  }
  return lesson;
}

function planOf(round: CourseRound): Plan {
  if (!isElectionRound(round)) {
    const puzzle = 'puzzle' in round ? puzzleNamed(round.puzzle) : undefined;
    const algorithm = puzzle?.scenario.algorithm ?? LESSONS[0].algorithms[0];
    return { ...round, algorithm, mode: 'guided' };
  }
  const { algorithm, mode, vary } = detailsOf(round);
  const filled = { mode, vary: vary || undefined, ...('lesson' in round && { algorithm }) };
  // Given or not, these come first, so that equal plans are equal as text.
  return { ...filled, ...round, ...filled } as Plan;
}

/** Asked for outside a course, a round has one set-up for all unless it says otherwise. */
export function resolvePlan(request: PlanRequest): Plan {
  // These have error codes of their own, which programs rely on.
  const puzzle = 'lesson' in request && requireLesson(request).replacedByPuzzle;
  if (puzzle) return planOf({ puzzle });
  if ('scenario' in request)
    refusingAs('invalid-scenario', () => playableScenario(request.scenario));
  const round = refusingAs('invalid-command', () => parseRound(request));
  return planOf(isElectionRound(round) ? { vary: false, ...round } : round);
}

/** `usual` stands where an election round does not say. */
export function resolveCourse(value: unknown, usual: { vary?: boolean } = {}): PlannedCourse {
  const { title, rounds } = refusingAs('invalid-course', () => parseCourse(value));
  return {
    title,
    rounds: rounds.map((round) => planOf(isElectionRound(round) ? { ...usual, ...round } : round)),
  };
}

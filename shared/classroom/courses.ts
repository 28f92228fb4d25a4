// From what a teacher sends to a course. Checking one plays its scenarios, so that is a job.
import { algorithmNamed, ALGORITHMS } from '../algorithms';
import { InvalidFile, parseScenario } from '../model/schema';
import type { ErrorCode } from '../protocol';
import { RequestError } from '../protocol';
import { whyUnplayable } from '../sim/playable';
import type { Course } from '../teaching/course/course';
import { parseCourse, parseRound } from '../teaching/course/schema';
import { lessonNamed, LESSONS } from '../teaching/lessons';
import { COURSE_LIMITS } from '../teaching/rounds/limits';
import type { Context, Job } from './context';

type Sent = { course: unknown } | { round: Record<string, unknown> };

function refusingAs<Value>(code: ErrorCode, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InvalidFile ? new RequestError(code, error.message) : error;
  }
}

/** A round that comes alone is refused with codes of its own, which programs rely on. */
function checkSubject({ lesson: id, algorithm, scenario }: Record<string, unknown>): void {
  if (scenario !== undefined) {
    refusingAs('invalid-scenario', () => {
      const parsed = parseScenario(scenario, ALGORITHMS, COURSE_LIMITS.scenario);
      const problems = whyUnplayable(algorithmNamed(parsed.algorithm), parsed);
      if (problems.length > 0) throw new InvalidFile(problems);
    });
  }
  if (typeof id !== 'string') return;
  const lesson = lessonNamed(id.trim().toLowerCase());
  if (!lesson) {
    const ids = LESSONS.map((each) => each.id).join(', ');
    throw new RequestError('unknown-lesson', `the lessons are ${ids}`);
  }
  if (
    typeof algorithm === 'string' &&
    !lesson.algorithms.includes(algorithm.trim().toLowerCase())
  ) {
    const suitable = lesson.algorithms.join(', ');
    throw new RequestError('unsuitable-variant', `${lesson.id} can be played with ${suitable}`);
  }
}

function read(sent: Sent): Course {
  if ('course' in sent) return refusingAs('invalid-course', () => parseCourse(sent.course));
  checkSubject(sent.round);
  const round = refusingAs('invalid-command', () => parseRound(sent.round));
  // Outside a course, a round has one set-up for all unless it says otherwise.
  return { title: '', rounds: [round.kind === 'election' ? { vary: false, ...round } : round] };
}

export const READ_COURSE: Job<Sent, Course | { code: ErrorCode; detail?: string }> = {
  name: 'read-course',
  work(sent) {
    try {
      return read(sent);
    } catch (error) {
      if (error instanceof RequestError) return { code: error.code, detail: error.detail };
      throw error;
    }
  },
};

/** Throws `RequestError`. */
export function readCourse(sent: Sent, context: Pick<Context, 'worked'>): Course {
  const result = context.worked(READ_COURSE, sent);
  if ('code' in result) throw new RequestError(result.code, result.detail);
  return result;
}

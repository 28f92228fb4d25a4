import { algorithmNamed, ALGORITHMS } from '../algorithms';
import type { Algorithm } from '../model/algorithm';
import { seededRandom } from '../model/random';
import type { Scenario } from '../model/scenario';
import { playableProcesses } from '../model/scenario';
import { InvalidFile, parseScenario } from '../model/schema';
import type { Briefing, Plan, PlanRequest } from '../protocol';
import { RequestError, ROOM_LIMITS } from '../protocol';
import { whyUnplayable } from '../sim/playable';
import { lessonNamed, LESSONS } from '../teaching/lessons';
import type { Lesson } from '../teaching/lessons/lesson';
import type { Room, Table } from './room';
import { isTableOver, studentsAt } from './tables';

function roomScenario(value: unknown): Scenario {
  try {
    const scenario = parseScenario(value, ALGORITHMS, ROOM_LIMITS);
    const problems = whyUnplayable(algorithmNamed(scenario.algorithm), scenario);
    if (problems.length > 0) throw new InvalidFile(problems);
    return scenario;
  } catch (error) {
    throw error instanceof InvalidFile
      ? new RequestError('invalid-scenario', error.message)
      : error;
  }
}

export function resolvePlan(request: PlanRequest): Plan {
  if (!('lesson' in request)) {
    const scenario = roomScenario(request.scenario);
    return { scenario, mode: request.mode ?? 'guided' };
  }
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
  return { lesson: lesson.id, algorithm, mode: request.mode ?? lesson.mode ?? 'guided' };
}

export function lessonOf(plan: Plan): Lesson | undefined {
  return plan.lesson === undefined ? undefined : lessonNamed(plan.lesson);
}

export function algorithmOf(plan: Plan): string {
  return plan.scenario ? plan.scenario.algorithm : plan.algorithm;
}

/** The algorithm as it was when the run was played. */
export function rulesOf({ scenario, rules }: { scenario: Scenario; rules: number }): Algorithm {
  return algorithmNamed(scenario.algorithm, rules);
}

export function briefingOf(plan: Plan): Briefing {
  const algorithm = algorithmOf(plan);
  const { mode } = plan;
  const lesson = lessonOf(plan);
  if (!lesson) return { algorithm, mode };
  const { id, title, briefing, question } = lesson;
  return { algorithm, mode, lesson: { id, title, briefing, question } };
}

function requireLesson(plan: Plan): Lesson {
  const lesson = lessonOf(plan);
  if (!lesson) throw new RequestError('unknown-lesson');
  return lesson;
}

/** How many seats a table of this plan can have. */
export function seatRange(plan: Plan): { min: number; max: number } {
  if (!plan.scenario) return requireLesson(plan).seats(plan.algorithm);
  const seats = playableProcesses(plan.scenario).length;
  return { min: seats, max: seats };
}

/** The same for every table of a round, so that their counts and the teacher's faults compare. */
export function scenarioFor(plan: Plan, seats: number, turn: number): Scenario {
  if (plan.scenario) return plan.scenario;
  return requireLesson(plan).scenario(plan.algorithm, seats, seededRandom(turn));
}

/** The next lesson of the course that this many students can play at a table by themselves. */
function planAfter(plan: Plan, students: number): Plan | undefined {
  const current = lessonOf(plan);
  if (!current) return undefined;
  for (const lesson of LESSONS.slice(LESSONS.indexOf(current) + 1)) {
    if (lesson.staging || lesson.allowance) continue;
    const same = lesson.algorithms.find((name) => name === algorithmOf(plan));
    const algorithm = same ?? lesson.algorithms[0];
    if (lesson.seats(algorithm).max < students) continue;
    return { lesson: lesson.id, algorithm, mode: lesson.mode ?? plan.mode };
  }
  return undefined;
}

/** What a finished table may go on to by itself. */
export function nextPlanAt(room: Room, table: Table): Plan | undefined {
  if (!room.settings.selfPaced || table.closed || !isTableOver(table)) return undefined;
  const students = studentsAt(table).length;
  const { plan } = table.stored;
  const played = !table.network && lessonOf(plan)?.staging !== 'demonstration';
  return played && students > 0
    ? planAfter(plan, Math.min(students, seatRange(plan).max))
    : undefined;
}

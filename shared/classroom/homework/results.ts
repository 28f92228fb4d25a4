// Every round is worth the same, however many moves a student's variation takes. See docs/homework.md.
import type { AttemptListing, Plan, RuleRecord, RunId, StudentResult } from '../../protocol';
import type { MarkCounts } from '../../referee/marks';
import { countMarks, noMarks, score, sumMarks } from '../../referee/marks';
import type { Student } from '../room';
import { studentsOf } from '../students';
import type { HomeworkRoom } from './attempts';
import { attemptsOf, dueFor } from './attempts';
import type { Attempt } from '../homework-state';

const POINTS = 100;

function isPoll(plan: Plan): boolean {
  return 'choices' in plan && plan.answer === undefined;
}

/** What had not been done by the date `until` is missed. */
export function marksIn({ marks, outOf }: Attempt, until = Infinity): MarkCounts {
  const made = marks.filter(({ date }) => date <= until);
  return { ...countMarks(made), missed: outOf - made.length };
}

/** The round's points, shared out as the attempt's marks are. They are whole, and add up. */
function pointsOf(attempt: Attempt | undefined, until?: number): MarkCounts {
  if (!attempt) return { ...noMarks(), missed: POINTS };
  if (attempt.outOf === 0) return { ...noMarks(), [attempt.over ? 'right' : 'missed']: POINTS };
  const { right, hinted, wrong } = marksIn(attempt, until);
  const share = (count: number): number => Math.round((POINTS * count) / attempt.outOf);
  const done = share(right + hinted + wrong);
  return {
    right: share(right),
    hinted: share(right + hinted) - share(right),
    wrong: done - share(right + hinted),
    missed: POINTS - done,
  };
}

/** Between equal scores the more complete, and then the earlier. */
function bestOf(attempts: readonly Attempt[], until?: number): Attempt | undefined {
  return attempts
    .map((attempt) => ({ attempt, ...pointsOf(attempt, until) }))
    .sort((a, b) => b.right - a.right || a.missed - b.missed)[0]?.attempt;
}

export function listingsOf(plan: Plan, attempts: Attempt[], due: number): AttemptListing[] {
  const best = bestOf(attempts);
  return attempts.map((attempt) => ({
    run: attempt.run,
    over: attempt.over,
    score: isPoll(plan) ? undefined : pointsOf(attempt).right,
    late: attempt.marks.some(({ date }) => date > due),
    best: attempt === best,
  }));
}

function counts(room: HomeworkRoom, index: number): boolean {
  return room.rounds[index]?.counted === true && !isPoll(room.lecture.course.rounds[index] as Plan);
}

/** `attempts` has a list for each round. */
export function totalOf(room: HomeworkRoom, attempts: Attempt[][], until?: number): MarkCounts {
  const counted = attempts.filter((_, index) => counts(room, index));
  return sumMarks(counted.map((own) => pointsOf(bestOf(own, until), until)));
}

function rulesIn(attempts: readonly Attempt[]): RuleRecord[] {
  const records = new Map<string, RuleRecord>();
  for (const { setUp, marks } of attempts) {
    for (const { rule, mark } of marks) {
      if (!setUp || rule === undefined) continue;
      const { algorithm } = setUp.scenario;
      const record = records.get(`${algorithm}/${rule}`) ?? { algorithm, rule, ...noMarks() };
      record[mark] += 1;
      records.set(`${algorithm}/${rule}`, record);
    }
  }
  return [...records.values()];
}

function resultOf(room: HomeworkRoom, student: Student): StudentResult {
  const { id, name, studentNumber } = student;
  const plans = room.lecture.course.rounds;
  const due = dueFor(room, student);
  const attempts = attemptsOf(room, student);
  const best = attempts.map((own) => bestOf(own));
  const listings = plans.map((plan, index) => listingsOf(plan, attempts[index] ?? [], due));
  const counted = listings.filter((_, index) => counts(room, index)).flat();
  return {
    id,
    name,
    studentNumber,
    removed: false,
    total: totalOf(room, attempts),
    rules: rulesIn(best.flatMap((one, index) => (one && counts(room, index) ? one : []))),
    rounds: plans.flatMap((plan, index) =>
      isPoll(plan) ? [] : { round: index + 1, ...pointsOf(best[index]) },
    ),
    homework: {
      due,
      late: counted.some((listing) => listing.best && listing.late),
      scoreInTime: score(totalOf(room, attempts, due)),
      attempts: listings,
    },
  };
}

/** A claim that the teacher has removed is left out, or it would still contest its number. */
export function homeworkResults(room: HomeworkRoom): StudentResult[] {
  return studentsOf(room).map((student) => resultOf(room, student));
}

/** The attempts that give the students' marks. */
export function bestRuns(room: HomeworkRoom): Set<RunId> {
  const lists = studentsOf(room).flatMap((student) => attemptsOf(room, student));
  return new Set(lists.flatMap((attempts) => bestOf(attempts)?.run ?? []));
}

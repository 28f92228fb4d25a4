// A round is worth its weight, however many moves a student's set-up takes.
import type { AttemptListing, Marked, StudentResult } from '../../protocol';
import type { MarkCounts } from '../../referee/marks';
import { MARKS, noMarks, offered } from '../../referee/marks';
import { byRule, countLines, marked } from '../marks/ledger';
import type { Student } from '../people/students';
import type { Attempt, Homework } from './homework';
import { attemptsOf, dueFor, linesOf, roundNumbered } from './homework';
import { isScored, weightOf } from './rounds';

const POINTS = 100;

/** What had not been done by the date `until` is missed. */
export function marksIn(homework: Homework, attempt: Attempt, until?: number): MarkCounts {
  const made = countLines(linesOf(homework, attempt), until);
  return { ...made, missed: attempt.outOf - offered(made) };
}

/** The round's points, shared out as the attempt's marks are. They are whole, and add up. */
function pointsIn(homework: Homework, attempt: Attempt, until?: number): MarkCounts {
  if (attempt.outOf === 0) return { ...noMarks(), [attempt.isOver ? 'right' : 'missed']: POINTS };
  const { right, hinted, wrong } = marksIn(homework, attempt, until);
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
export function bestOf(
  homework: Homework,
  attempts: readonly Attempt[],
  until?: number,
): { attempt?: Attempt; points: MarkCounts } {
  const [best] = attempts
    .map((attempt) => ({ attempt, points: pointsIn(homework, attempt, until) }))
    .sort(({ points: a }, { points: b }) => b.right - a.right || a.missed - b.missed);
  return best ?? { points: { ...noMarks(), missed: POINTS } };
}

/** The one total, for the phone, the console and the gradebook. `attempts` has a list for each round. */
export function totalOf(homework: Homework, attempts: Attempt[][], until?: number): Marked {
  const total = noMarks();
  homework.rounds.forEach((given, index) => {
    const { points } = bestOf(homework, attempts[index] ?? [], until);
    for (const mark of MARKS) total[mark] += points[mark] * weightOf(given);
  });
  // A weight such as 0.1 would leave floating point's noise in the exports.
  for (const mark of MARKS) total[mark] = Number(total[mark].toPrecision(12));
  return marked(total, homework.rounding);
}

export function listingsOf(
  homework: Homework,
  attempts: Attempt[],
  due: number | null,
): AttemptListing[] {
  const best = bestOf(homework, attempts).attempt;
  return attempts.map((attempt) => ({
    id: attempt.id,
    over: attempt.isOver,
    score: isScored(roundNumbered(homework, attempt.round))
      ? pointsIn(homework, attempt).right
      : undefined,
    late: due !== null && linesOf(homework, attempt).some(({ date }) => date > due),
    best: attempt === best,
  }));
}

export function homeworkResult(homework: Homework, student: Student): StudentResult {
  const { id, name, studentNumber } = student;
  const due = dueFor(homework, student);
  const attempts = attemptsOf(homework, student);
  const listings = attempts.map((own) => listingsOf(homework, own, due));
  const best = homework.rounds.map((given, index) =>
    Object.assign(bestOf(homework, attempts[index] ?? []), given),
  );
  const counted = best.filter((given) => weightOf(given) > 0);
  const sheets = counted.flatMap(
    ({ attempt }) => (attempt && homework.marks.get(attempt.student)?.get(attempt.id)) ?? [],
  );
  return {
    id,
    name,
    studentNumber,
    removed: false,
    worked: attempts.flat().some((attempt) => linesOf(homework, attempt).length > 0),
    total: totalOf(homework, attempts),
    rules: byRule(sheets),
    rounds: best
      .filter(({ round }) => isScored(round))
      .map(({ number, points }) => ({ round: number, ...marked(points, homework.rounding) })),
    homework: {
      due,
      late: counted.some(({ number }) => listings[number - 1]?.some((one) => one.best && one.late)),
      inTime: totalOf(homework, attempts, due ?? undefined),
      attempts: listings,
    },
  };
}

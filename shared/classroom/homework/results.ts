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
const NOT_DONE: MarkCounts = { ...noMarks(), missed: POINTS };

/** What had not been done by the date `until` is missed. */
export function marksIn(homework: Homework, attempt: Attempt, until?: number): MarkCounts {
  const marks = countLines(linesOf(homework, attempt), until);
  marks.missed = attempt.outOf - offered(marks);
  return marks;
}

/** The round's points, shared out as the attempt's marks are. They are whole, and add up. */
function pointsIn(homework: Homework, attempt: Attempt, until?: number): MarkCounts {
  if (attempt.outOf === 0) return attempt.isOver ? { ...noMarks(), right: POINTS } : NOT_DONE;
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

/** One student's attempts at one round, and the points of the one that counts. */
interface RoundScore {
  scored: { attempt: Attempt; points: MarkCounts }[];
  best?: Attempt;
  points: MarkCounts;
}

/** Between equal scores the more complete counts, and then the earlier. */
export function scoreRound(
  homework: Homework,
  attempts: readonly Attempt[],
  until?: number,
): RoundScore {
  const scored = attempts.map((attempt) => ({
    attempt,
    points: pointsIn(homework, attempt, until),
  }));
  const [first] = [...scored].sort(
    ({ points: a }, { points: b }) => b.right - a.right || a.missed - b.missed,
  );
  return { scored, best: first?.attempt, points: first?.points ?? NOT_DONE };
}

/** The one total, for the phone, the console and the gradebook. `scores` has one for each round. */
export function totalOf({ rounds, rounding }: Homework, scores: readonly RoundScore[]): Marked {
  const total = noMarks();
  rounds.forEach((given, index) => {
    const [{ points }, weight] = [scores[index] as RoundScore, weightOf(given)];
    for (const mark of MARKS) total[mark] += points[mark] * weight;
  });
  // A weight such as 0.1 would leave floating point's noise in the exports.
  for (const mark of MARKS) total[mark] = Number(total[mark].toPrecision(12));
  return marked(total, rounding);
}

export function listingsOf(
  homework: Homework,
  { scored, best }: RoundScore,
  due: number | null,
): AttemptListing[] {
  return scored.map(({ attempt, points }) => ({
    id: attempt.id,
    over: attempt.isOver,
    score: isScored(roundNumbered(homework, attempt.round)) ? points.right : undefined,
    late: due !== null && linesOf(homework, attempt).some(({ date }) => date > due),
    best: attempt === best,
  }));
}

export function homeworkResult(homework: Homework, student: Student): StudentResult {
  const { id, name, studentNumber } = student;
  const due = dueFor(homework, student);
  const attempts = attemptsOf(homework, student);
  const scoresBy = (until?: number): RoundScore[] =>
    attempts.map((own) => scoreRound(homework, own, until));
  const scores = scoresBy();
  const total = totalOf(homework, scores);
  const listings = scores.map((score) => listingsOf(homework, score, due));
  const isAnyLate = listings.some((own) => own.some(({ late }) => late));
  const counted = homework.rounds.filter((given) => weightOf(given) > 0);
  const sheets = counted.flatMap(({ number }) => {
    const { best } = scores[number - 1] as RoundScore;
    return (best && homework.marks.get(best.student)?.get(best.id)) ?? [];
  });
  return {
    id,
    name,
    studentNumber,
    removed: false,
    worked: attempts.some((own) => own.some((attempt) => linesOf(homework, attempt).length > 0)),
    total,
    rules: byRule(sheets),
    rounds: homework.rounds
      .filter(({ round }) => isScored(round))
      .map(({ number }) => ({
        round: number,
        ...marked((scores[number - 1] as RoundScore).points, homework.rounding),
      })),
    homework: {
      due,
      late: counted.some(({ number }) => listings[number - 1]?.some((one) => one.best && one.late)),
      inTime: isAnyLate ? totalOf(homework, scoresBy(due ?? undefined)) : total,
      attempts: listings,
    },
  };
}

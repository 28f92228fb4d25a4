// What a class got wrong, counted for its teacher.
import type { Findings, QuestionTally, RunId, SlipCount, StudentId } from '../../protocol';
import type { Misconception } from '../../referee/misconceptions';
import { misconceptionKey } from '../../referee/misconceptions';

/** A student's wrong first try. `step` is an index into its run's steps. */
export interface Slip extends Misconception {
  step: number;
  student: StudentId;
}

/** What counts of one reply. */
export interface Tallied {
  topic: string;
  /** Absent where there is no right reply. */
  right?: boolean;
  /** The index of the reply, to a teacher's own question. */
  pick?: number;
}

type CountedSlip = Omit<SlipCount, 'students'> & { students: Set<StudentId> };

export type SlipCounts = Map<string, CountedSlip>;

/** Each count is a `QuestionTally` with no words for its picks. */
export type ReplyCounts = Map<string, Omit<QuestionTally, 'picks'> & { picks: number[] }>;

const MOST_SLIPS = 20;
const THINGS_TO_TEACH_AGAIN = 3;

export function countSlips(
  counts: SlipCounts,
  { id: run, algorithm }: { id: RunId; algorithm: string },
  slips: readonly Slip[],
): SlipCounts {
  const firstOf = ({ step, student, ...misconception }: Slip): CountedSlip => {
    const [example, students] = [{ run, step }, new Set([student])];
    return { ...misconception, algorithm, example, count: 0, students };
  };
  for (const slip of slips) {
    const key = `${algorithm}/${misconceptionKey(slip)}`;
    const counted = counts.get(key) ?? firstOf(slip);
    counted.count += 1;
    counted.students.add(slip.student);
    counts.set(key, counted);
  }
  return counts;
}

export function countReply(counts: ReplyCounts, round: number, reply: Tallied): void {
  const { topic, right, pick } = reply;
  const key = `${round}/${topic}`;
  const counted = counts.get(key) ?? { round, topic, right: 0, wrong: 0, picks: [] };
  if (right !== undefined) counted[right ? 'right' : 'wrong'] += 1;
  if (pick !== undefined) counted.picks[pick] = (counted.picks[pick] ?? 0) + 1;
  counts.set(key, counted);
}

export function commonestSlips(counts: SlipCounts, most = MOST_SLIPS): SlipCount[] {
  return [...counts.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, most)
    .map((counted) => ({ ...counted, students: counted.students.size }));
}

export function teachAgain(counts: SlipCounts): Findings['teachAgain'] {
  const rules = new Map<string, { students: Set<StudentId>; slip: SlipCount }>();
  for (const counted of [...counts.values()].sort((a, b) => b.count - a.count)) {
    const key = `${counted.algorithm}/${counted.rule}`;
    const slip = { ...counted, students: counted.students.size };
    const rule = rules.get(key) ?? { students: new Set<StudentId>(), slip };
    for (const student of counted.students) rule.students.add(student);
    rules.set(key, rule);
  }
  return [...rules.values()]
    .map(({ students, slip }) => ({ students: students.size, slip }))
    .sort((a, b) => b.students - a.students)
    .slice(0, THINGS_TO_TEACH_AGAIN);
}

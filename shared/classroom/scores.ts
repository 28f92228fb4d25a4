import type { RuleRecord } from '../protocol';
import type { LedgerRow, Student } from './room';

const MARKS = ['right', 'hinted', 'wrong', 'missed'] as const;
export type Mark = (typeof MARKS)[number];

/** An input is marked once, by the first answer that it gets. Speed never counts. */
export function markOf({ move }: LedgerRow): Mark | undefined {
  if (!move || move.attempt > 1 || move.verdict === 'unscored') return undefined;
  if (move.bot) return 'missed';
  if (move.verdict === 'wrong') return 'wrong';
  return move.hints > 0 ? 'hinted' : 'right';
}

function recordFor({ record }: Student, algorithm: string, rule: string): RuleRecord {
  const key = `${algorithm}/${rule}`;
  let counts = record.get(key);
  if (!counts) {
    counts = { algorithm, rule, offered: 0, right: 0, hinted: 0, wrong: 0, missed: 0 };
    record.set(key, counts);
  }
  return counts;
}

export function addMark(student: Student, algorithm: string, rule: string, mark: Mark): void {
  const counts = recordFor(student, algorithm, rule);
  counts.offered += 1;
  counts[mark] += 1;
}

export function mergeRecords(student: Student, other: Student): void {
  for (const theirs of other.record.values()) {
    const counts = recordFor(student, theirs.algorithm, theirs.rule);
    for (const column of ['offered', ...MARKS] as const) counts[column] += theirs[column];
  }
}

export function recordOf({ record }: Student): RuleRecord[] {
  return [...record.values()].map((counts) => ({ ...counts }));
}

import type { RuleRecord } from '../../../../shared/protocol';

export const COUNTS = ['offered', 'right', 'hinted', 'wrong', 'missed'] as const;
export type Counts = Pick<RuleRecord, (typeof COUNTS)[number]>;

export function totalOf(records: readonly Counts[]): Counts {
  const total = { offered: 0, right: 0, hinted: 0, wrong: 0, missed: 0 };
  for (const record of records) {
    for (const count of COUNTS) total[count] += record[count];
  }
  return total;
}

/** One record for each rule, the one that most often went wrong first. */
export function totalsByRule(records: readonly RuleRecord[]): RuleRecord[] {
  const totals = new Map<string, RuleRecord>();
  for (const record of records) {
    const key = `${record.algorithm}/${record.rule}`;
    const before = totals.get(key);
    totals.set(key, before ? { ...record, ...totalOf([before, record]) } : record);
  }
  return [...totals.values()].sort((a, b) => b.wrong - a.wrong || b.hinted - a.hinted);
}

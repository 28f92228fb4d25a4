import type { RuleRecord } from '../../../../shared/protocol';
import { sumMarks } from '../../../../shared/referee/marks';

/** One record for each rule, the one that most often went wrong first. */
export function totalsByRule(records: readonly RuleRecord[]): RuleRecord[] {
  const totals = new Map<string, RuleRecord>();
  for (const record of records) {
    const key = `${record.algorithm}/${record.rule}`;
    const before = totals.get(key);
    totals.set(key, before ? { ...record, ...sumMarks([before, record]) } : record);
  }
  return [...totals.values()].sort((a, b) => b.wrong - a.wrong || b.hinted - a.hinted);
}

import type { Marked, RuleRecord, StudentResult } from '../../../shared/protocol';
import type { MarkCounts } from '../../../shared/referee/marks';
import { figuresOf, noMarks, sumMarks } from '../../../shared/referee/marks';
import { locale } from '../../lib/language.svelte';

export function figureText(figure?: number): string {
  return figure === undefined ? '–' : (figure / 100).toLocaleString(locale(), { style: 'percent' });
}

/** A student with no work has no mark, which is not a zero. */
export function totalOf({ worked, total }: StudentResult): Marked {
  return worked ? total : noMarks();
}

/** A single record keeps the figures that the server gave it. */
export function together(records: readonly (MarkCounts | Marked)[]): Marked {
  const counts = sumMarks(records);
  return { ...counts, ...figuresOf(counts), ...(records.length === 1 && records[0]) };
}

/** One record for each rule, the one that most often went wrong first. */
export function totalsByRule(records: readonly RuleRecord[]): (RuleRecord & Marked)[] {
  const totals = new Map<string, RuleRecord & Marked>();
  for (const record of records) {
    const key = `${record.algorithm}/${record.rule}`;
    totals.set(key, { ...record, ...together([totals.get(key) ?? noMarks(), record]) });
  }
  return [...totals.values()].sort((a, b) => b.wrong - a.wrong || b.hinted - a.hinted);
}

// The one record of marks. Its unit is the item: an input, a question or a puzzle.
import type { Marked, RuleRecord, StudentId } from '../../protocol';
import type { Mark, MarkCounts, Rounding } from '../../referee/marks';
import { figuresOf, noMarks } from '../../referee/marks';
import type { Student } from '../people/students';
import { entriesOf } from '../people/students';

/** So many items that earned the same mark, by the same rule, at the same time. */
export interface MarkLine {
  mark: Mark;
  count: number;
  date: number;
  /** Only a move has these two. `step` is an index into its run's steps. */
  rule?: string;
  step?: number;
  /** A second device missed it before being merged, at a spare seat. It counts for nobody. */
  excused?: boolean;
}

/** What one entry earned in one run of a lecture, or in one attempt at homework. */
export interface Sheet {
  /** The id of that run or attempt. */
  id: string;
  round: number;
  algorithm?: string;
  lines: MarkLine[];
}

export type Ledger = Map<StudentId, Map<string, Sheet>>;

/** The one way to give a mark. */
export function award(
  ledger: Ledger,
  earner: StudentId,
  { id, round, algorithm }: Omit<Sheet, 'lines'>,
  line: MarkLine,
): void {
  const sheets = ledger.get(earner) ?? new Map<string, Sheet>();
  const sheet = sheets.get(id) ?? { id, round, lines: [] };
  sheet.algorithm ??= algorithm;
  sheet.lines.push(line);
  ledger.set(earner, sheets.set(id, sheet));
}

export function linesOn(ledger: Ledger, earner: StudentId, sheet: string): MarkLine[] {
  return ledger.get(earner)?.get(sheet)?.lines ?? [];
}

/** The sheets from every device that the student has used. */
export function sheetsOf(ledger: Ledger, student: Student): Sheet[] {
  return entriesOf(student).flatMap(({ id }) => [...(ledger.get(id)?.values() ?? [])]);
}

export function excuseMissed(ledger: Ledger, device: StudentId, excused: boolean): void {
  for (const { lines } of ledger.get(device)?.values() ?? []) {
    for (const line of lines) if (line.mark === 'missed') line.excused = excused;
  }
}

export function countLines(lines: readonly MarkLine[], until = Infinity): MarkCounts {
  const counts = noMarks();
  for (const { mark, count, date, excused } of lines) {
    if (!excused && date <= until) counts[mark] += count;
  }
  return counts;
}

/** The same marks in as few lines as they fit in. */
export function condensed(lines: readonly MarkLine[]): MarkLine[] {
  const alike = new Map<string, MarkLine>();
  for (const { mark, count, date, rule } of lines) {
    const key = `${mark} ${date} ${rule}`;
    alike.set(key, { mark, count: count + (alike.get(key)?.count ?? 0), date, rule });
  }
  return [...alike.values()];
}

export function recordOf(
  records: readonly RuleRecord[],
  { algorithm, rule }: Pick<RuleRecord, 'algorithm' | 'rule'>,
): RuleRecord | undefined {
  return records.find((record) => record.rule === rule && record.algorithm === algorithm);
}

export function byRule(sheets: readonly Sheet[]): RuleRecord[] {
  const records: RuleRecord[] = [];
  for (const { algorithm = '', lines } of sheets) {
    for (const { rule, mark, count, excused } of lines) {
      if (rule === undefined || excused) continue;
      let record = recordOf(records, { algorithm, rule });
      if (!record) records.push((record = { algorithm, rule, ...noMarks() }));
      record[mark] += count;
    }
  }
  return records;
}

export function marked(counts: MarkCounts, rounding: Rounding): Marked {
  return Object.assign({}, counts, figuresOf(counts, rounding));
}

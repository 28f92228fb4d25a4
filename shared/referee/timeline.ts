import { isOver } from '../sim/inputs';
import type { Row } from './comparison';
import { compare } from './comparison';
import type { MoveRecord, Run, StepRecord } from './run';
import type { Rivalry } from './standings';
import { rivalriesOf } from './standings';

/** A row of the comparison, or a try that guided mode refused. */
export type TimelineRow = Row | { type: 'refused'; table: MoveRecord; correct?: undefined };

/**
 * What a replay steps through. A position counts the rows played: 0 is the beginning, and
 * position n shows what row n, counted from 1, did.
 */
export interface Timeline {
  table: Run;
  correct: Run;
  /** A wrong move took effect, so there are two runs to show. */
  diverges: boolean;
  rows: TimelineRow[];
  /** The positions of the wrong moves, refused or applied. */
  mistakes: number[];
  /** The stretches in which the table had more than one leader. */
  rivalries: Rivalry[];
}

export type Strand = 'table' | 'correct';

export function isWrong(
  record: StepRecord | undefined,
): record is MoveRecord & { verdict: 'wrong' } {
  return record?.type === 'move' && record.verdict === 'wrong';
}

export function hasAppliedMistake({ records }: Run): boolean {
  return records.some((record) => isWrong(record) && record.applied !== null);
}

function isRefused(record: StepRecord | undefined): record is MoveRecord & { applied: null } {
  return record?.type === 'move' && record.applied === null;
}

function assemble(table: Run, correct: Run, rows: TimelineRow[]): Timeline {
  const mistakes = rows.flatMap((row, index) => (isWrong(row.table) ? [index + 1] : []));
  return {
    table,
    correct,
    rows,
    mistakes,
    rivalries: rivalriesOf(table),
    diverges: correct !== table && hasAppliedMistake(table),
  };
}

/** The run as it stands, with nothing beside it. */
export function soleTimeline(run: Run): Timeline {
  const rows = run.records.map((record): TimelineRow => {
    if (record.type === 'fault') return { type: 'fault', table: record, correct: record };
    if (record.applied === null) return { type: 'refused', table: record };
    return { type: isWrong(record) ? 'mistake' : 'same', table: record, correct: record };
  });
  return assemble(run, run, rows);
}

/** The run beside the correct one, which also finishes it if it was left unfinished. */
export function timelineOf(table: Run): Timeline {
  if (isOver(table.world) && !hasAppliedMistake(table)) return soleTimeline(table);
  const comparison = compare(table);
  const rows: TimelineRow[] = [];
  let next = 0;
  for (const row of [...comparison.rows, undefined]) {
    for (let record = table.records[next]; isRefused(record); record = table.records[++next]) {
      rows.push({ type: 'refused', table: record });
    }
    if (row) rows.push(row);
    if (row?.table) next += 1;
  }
  return assemble(table, comparison.correct, rows);
}

/** Where a debrief opens: at the table's step of that index, or else at the first mistake. */
export function openingPosition({ table, rows, mistakes }: Timeline, index?: number): number {
  const record = index === undefined ? undefined : table.records[index];
  return record ? rows.findIndex((row) => row.table === record) + 1 : (mistakes[0] ?? 0);
}

/** How many of the table's steps a new run keeps, to play again the move at a position. */
export function stepsToKeep({ rows }: Timeline, position: number): number {
  const kept = rows[position - 1]?.type === 'fault' ? position : Math.max(0, position - 1);
  return stepsShown({ rows }, kept);
}

/** How many of the run file's steps a replay has played at this position. */
export function stepsShown({ rows }: Pick<Timeline, 'rows'>, position: number): number {
  return rows.slice(0, position).filter((row) => row.table).length;
}

import type { RunId } from '../../protocol';
import { misconceptionKey, misconceptionsOf } from '../../referee/misconceptions';
import type { MoveRecord } from '../../referee/run';
import type { Table } from '../../referee/table';
import type { Round } from '../room';

/** Adds the slips of the table's latest move. */
export function countMisconceptions(
  counts: Round['misconceptions'],
  { run, steps }: Table,
  record: MoveRecord,
  place: { run: RunId; table: number },
): void {
  const algorithm = run.world.algorithm.name;
  const example = { run: place.run, step: steps.length - 1 };
  for (const misconception of misconceptionsOf(record)) {
    const key = `${algorithm}/${misconceptionKey(misconception)}`;
    const first = { ...misconception, algorithm, example, count: 0, tables: new Set<number>() };
    const counted = counts.get(key) ?? first;
    counted.count += 1;
    counted.tables.add(place.table);
    counts.set(key, counted);
  }
}

import type { Change, SqlThread } from './sql-thread';

const OF_ATTEMPT = 'FROM log WHERE room = ?1 AND position IN (SELECT value FROM json_each(?2))';

/** Moves the entries of attempts that have ended out of the log, so that loading a room skips them. */
export function shelving(code: string, ended: ReadonlyMap<string, number[]>): Change[] {
  if (ended.size === 0) return [];
  const rows = [...ended].map(([attempt, positions]) => [code, JSON.stringify(positions), attempt]);
  const copy = `INSERT INTO shelf SELECT ?1, ?3, count(*), '[' || group_concat(entry) || ']'
    FROM (SELECT entry ${OF_ATTEMPT} ORDER BY position)`;
  return [
    [copy, rows],
    [`DELETE ${OF_ATTEMPT}`, rows.map((row) => row.slice(0, 2))],
  ];
}

/** The entries of homework's ended attempts, one row an attempt. */
export class Shelf {
  constructor(private readonly sql: SqlThread) {}

  async entriesOf(code: string, attempt: string): Promise<unknown[]> {
    const rest = 'FROM shelf WHERE room = ? AND attempt = ?';
    const [entries] = await this.sql.selectJson<unknown[]>('entries', rest, code, attempt);
    if (!entries) throw new Error(`attempt ${attempt} is missing from the shelf`);
    return entries;
  }

  /** How many entries have left the room's log. */
  async sizeOf(code: string): Promise<number> {
    const sql = 'SELECT total(size) FROM shelf WHERE room = ?';
    return (await this.sql.select<[number]>(sql, code))[0]![0];
  }
}

import type { Change, SqlThread } from './sql-thread';

/** Each time takes the later of its two values, so a promised date is never shortened. */
export function notingUse(code: string, usedAt: number, keptUntil: number): Change {
  return [
    `UPDATE rooms SET used_at = max(ifnull(used_at, 0), ?2),
      kept_until = max(ifnull(kept_until, 0), ?3) WHERE code = ?1`,
    [[code, usedAt, keptUntil]],
  ];
}

/** When each room was last used, and the date until which it has been promised. */
export class Dates {
  constructor(private readonly sql: SqlThread) {}

  async noteUse(...uses: Parameters<typeof notingUse>[]): Promise<void> {
    await this.sql.write(...uses.map((use) => notingUse(...use)));
  }

  /** Format 1 stored no dates. */
  undatedRooms(): Promise<string[]> {
    return this.#codes('kept_until IS NULL');
  }

  /** Asked room by room, because a ruined page fails the whole of any query that reads it. */
  async lastActivityOf(code: string): Promise<number | undefined> {
    const sql = 'SELECT active_at FROM log WHERE room = ? ORDER BY position DESC LIMIT 1';
    return (await this.sql.select<[number]>(sql, code))[0]?.[0];
  }

  /** Gives every room at least this long after its last use. */
  async extendAll(periodMs: number): Promise<void> {
    const sql = 'UPDATE rooms SET kept_until = used_at + ?1 WHERE kept_until < used_at + ?1';
    await this.sql.write([sql, [[periodMs]]]);
  }

  /** Moves the date of each room that was overdue at `at`, unless that has been done for it before. */
  async spareOverdue(at: number, until: number): Promise<void> {
    const sql = `UPDATE rooms SET found_overdue_at = ?1, kept_until = ?2
      WHERE kept_until < ?1 AND found_overdue_at IS NULL`;
    await this.sql.write([sql, [[at, until]]]);
  }

  overdueRooms(now: number): Promise<string[]> {
    return this.#codes('kept_until < ?', now);
  }

  #codes(condition: string, ...values: number[]): Promise<string[]> {
    const rest = `FROM rooms WHERE NOT deleted AND ${condition}`;
    return this.sql.selectJson('json_quote(code)', rest, ...values);
  }
}

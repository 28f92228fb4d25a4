import { lockFolder, openDatabase } from './database';
import type { SqlThread } from './sql-thread';

/** One entry of one room's log. */
export type Row = [room: string, position: number, activeAt: number, json: string];

const ROWS_ERASED_AT_ONCE = 1_000;
/** More than a tick usually writes, so that a disk with only a few bytes left counts as full. */
const TRIAL_BYTES = 64_000;

// The key refuses a log longer than expected, and NOT NULL a shorter one.
const APPEND = `INSERT INTO log VALUES
  (?1, (SELECT position + 1 FROM log WHERE room = ?1 AND position = ?2 - 1), ?3, ?4)`;

// Text is read as bytes, because libsql aborts the process on text that is not UTF-8.
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Every room's log, in one SQLite file. A write that resolves is on the disk. */
export class Store {
  #nextCommit: { rows: Row[]; done: Promise<unknown> } | undefined;
  #lastCommit: Promise<unknown> = Promise.resolve();

  static async open(folder: string): Promise<Store> {
    const unlock = await lockFolder(folder);
    try {
      return new Store(await openDatabase(folder), unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  private constructor(
    private readonly sql: SqlThread,
    private readonly unlock: () => void,
  ) {}

  /** False if the code is taken, though it be by a room that is still being erased. */
  async create(code: string, activeAt: number, json: string): Promise<boolean> {
    if (await this.#any('SELECT 1 FROM rooms WHERE code = ?', code)) return false;
    await this.sql.write(
      ['INSERT INTO rooms (code) VALUES (?)', [[code]]],
      ['INSERT INTO log VALUES (?, 0, ?, ?)', [[code, activeAt, json]]],
    );
    return true;
  }

  /**
   * Writes all the rows or none, each on condition that it comes next in its room's log. Calls made
   * together, or while the disk is busy, share one commit.
   */
  async append(rows: Row[]): Promise<void> {
    const commit = (this.#nextCommit ??= { rows: [], done: this.#commitWhenFree() });
    for (const row of rows) commit.rows.push(row);
    // One room's damaged log must not fail the others' writes, so each then tries alone.
    await commit.done.catch(() => this.sql.write([APPEND, rows]));
  }

  /** Throws as `append` would at that position, and stores nothing. */
  async tryWriting(code: string, position: number): Promise<void> {
    await this.sql.write(
      [APPEND, [[code, position, 0, ' '.repeat(TRIAL_BYTES)]]],
      ['DELETE FROM log WHERE room = ? AND position = ?', [[code, position]]],
    );
  }

  async read(code: string, from: number, count: number): Promise<[number, string][]> {
    const sql = `SELECT position, CAST(entry AS BLOB) FROM log
      WHERE room = ? AND position >= ? ORDER BY position LIMIT ?`;
    const rows = await this.sql.select<[number, ArrayBuffer]>(sql, code, from, count);
    return rows.map(([position, bytes]) => [position, utf8.decode(bytes)]);
  }

  has(code: string): Promise<boolean> {
    return this.#any('SELECT 1 FROM rooms WHERE code = ? AND NOT deleted', code);
  }

  countRooms(): Promise<number> {
    return this.#number('SELECT count(*) FROM rooms WHERE NOT deleted');
  }

  roomCodes(): Promise<string[]> {
    return this.#codes('NOT deleted');
  }

  /** Asked room by room, because a ruined page fails the whole of any query that reads it. */
  isInactiveSince(code: string, time: number): Promise<boolean> {
    const latest = 'SELECT active_at FROM log WHERE room = ? ORDER BY position DESC LIMIT 1';
    return this.#any(`SELECT 1 WHERE (${latest}) < ?`, code, time);
  }

  /** The room is gone at once. `eraseDeleted` removes its bytes, even after a crash in between. */
  async markDeleted(code: string): Promise<void> {
    await this.sql.write(['UPDATE rooms SET deleted = 1 WHERE code = ?', [[code]]]);
  }

  /**
   * Overwrites what deleted rooms held, a little at a time so that other rooms play on. SQLite also
   * leaves stray copies of rows that it has moved between pages, which only writing the file anew
   * removes. Nothing can be saved meanwhile, so that is done up to the given size only.
   */
  async eraseDeleted(mostBytesRewritten: number): Promise<void> {
    const codes = await this.#codes('deleted');
    if (codes.length === 0) return;
    let failure: unknown;
    for (const code of codes) await this.#eraseLog(code).catch((error) => (failure ??= error));
    await this.#emptyWriteAheadLog();
    if (failure) throw failure;

    const size = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';
    if ((await this.#number(size)) > mostBytesRewritten) return;
    await this.sql.exec('VACUUM');
    await this.#emptyWriteAheadLog();
    await this.sql.write(['DELETE FROM rooms WHERE code = ?', codes.map((code) => [code])]);
  }

  async close(): Promise<void> {
    // What cannot be moved now is safe where it is.
    await this.#emptyWriteAheadLog().catch(() => undefined);
    await this.sql.close();
    this.unlock();
  }

  #commitWhenFree(): Promise<unknown> {
    const commit = (): Promise<unknown> => {
      const { rows } = this.#nextCommit!;
      this.#nextCommit = undefined;
      return this.sql.write([APPEND, rows]);
    };
    return (this.#lastCommit = this.#lastCommit.then(commit, commit));
  }

  async #eraseLog(code: string): Promise<void> {
    const sql = `DELETE FROM log WHERE room = ?1
      AND position IN (SELECT position FROM log WHERE room = ?1 LIMIT ?2)`;
    while ((await this.sql.write([sql, [[code, ROWS_ERASED_AT_ONCE]]])) > 0);
  }

  async #emptyWriteAheadLog(): Promise<void> {
    const blocked = await this.#number('PRAGMA wal_checkpoint(TRUNCATE)');
    if (blocked) throw new Error('another program, such as a backup, is reading the database');
  }

  async #any(sql: string, ...values: (string | number)[]): Promise<boolean> {
    return (await this.sql.select(sql, ...values)).length > 0;
  }

  async #number(sql: string): Promise<number> {
    return (await this.sql.select<[number]>(sql))[0]![0];
  }

  async #codes(condition: string): Promise<string[]> {
    const sql = `SELECT CAST(code AS BLOB) FROM rooms WHERE ${condition}`;
    return (await this.sql.select<[ArrayBuffer]>(sql)).map(([bytes]) => utf8.decode(bytes));
  }
}

import { OperatorError } from '../operator-error';
import { Catalog } from './catalog';
import { existingDatabaseIn, lockFolder, openDatabase, WAIT_FOR_WRITERS } from './database';
import { Dates } from './dates';
import { Shelf } from './shelf';
import type { Change, SqlThread } from './sql-thread';
import { SqlError, utf8 } from './sql-thread';
import { causeOf, loadLibsql } from './troubles';

/** One entry of one room's log. `activeAt` is read only to date a room that has no date. */
export type Row = [room: string, position: number, activeAt: number, json: string];

const ROWS_ERASED_AT_ONCE = 1_000;
/** A trial writes more than a tick does, so that a disk with a few bytes left counts as full. */
const TRIAL_BYTES = 64_000;

// The key refuses a log longer than expected, and NOT NULL a shorter one.
const APPEND = `INSERT INTO log VALUES
  (?1, (SELECT position + 1 FROM log WHERE room = ?1 AND position = ?2 - 1), ?3, ?4)`;

/** Every room's log, in one SQLite file. A write that resolves is on the disk. */
export class Store {
  readonly catalog: Catalog;
  readonly dates: Dates;
  readonly shelf: Shelf;
  #nextCommit: { rows: Row[]; changes: Change[]; done: Promise<unknown> } | undefined;
  #lastCommit: Promise<unknown> = Promise.resolve();

  static async open(folder: string): Promise<Store> {
    const unlock = await lockFolder(folder);
    try {
      return new Store(await openDatabase(folder, true), unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Lends the store to a command, whether or not a server has the folder. */
  static async visit(folder: string, use: (store: Store) => Promise<void>): Promise<void> {
    await loadLibsql();
    const file = existingDatabaseIn(folder);
    const sql = await openDatabase(folder, false);
    const store = new Store(sql, () => undefined);
    try {
      await use(store);
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      throw new OperatorError(`cannot use ${file}: ${causeOf(error, folder)}.`);
    } finally {
      // Unlike emptying the write-ahead log, this holds up no server.
      await sql.exec('PRAGMA wal_checkpoint(PASSIVE)').catch(() => undefined);
      await sql.close();
    }
  }

  private constructor(
    private readonly sql: SqlThread,
    private readonly unlock: () => void,
  ) {
    this.catalog = new Catalog(sql);
    this.dates = new Dates(sql);
    this.shelf = new Shelf(sql);
  }

  /** Resolves, with the cause, if the database's thread ends by itself. */
  get died(): Promise<string> {
    return this.sql.died;
  }

  /** False if the code is taken, though it be by a room that has expired or is still being erased. */
  async create(
    code: string,
    activeAt: number,
    json: string,
    changes: Change[] = [],
  ): Promise<boolean> {
    const taken = `SELECT 1 FROM rooms WHERE code = ?1
      UNION ALL SELECT 1 FROM expired_rooms WHERE code = ?1`;
    if (await this.#any(taken, code)) return false;
    await this.sql.write(
      ['INSERT INTO rooms (code) VALUES (?)', [[code]]],
      ['INSERT INTO log VALUES (?, 0, ?, ?)', [[code, activeAt, json]]],
      ...changes,
    );
    return true;
  }

  /**
   * Writes all the rows and `changes` or none, each row on condition that it comes next in its
   * room's log. Calls made together, or while the disk is busy, share one commit.
   */
  async append(rows: Row[], changes: Change[] = []): Promise<void> {
    const commit = (this.#nextCommit ??= { rows: [], changes: [], done: this.#commitWhenFree() });
    for (const row of rows) commit.rows.push(row);
    commit.changes.push(...changes);
    // One room's damaged log must not fail the others' writes, so each then tries alone.
    await commit.done.catch(() => this.sql.write([APPEND, rows], ...changes));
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

  /**
   * Overwrites what deleted rooms held, a little at a time so that other rooms play on. SQLite also
   * leaves stray copies of rows that it has moved between pages, which only writing the file anew
   * removes. Nothing can be saved meanwhile, so that is done up to the given size only.
   */
  async eraseDeleted(mostBytesRewritten: number): Promise<void> {
    const codes = await this.sql.selectJson<string>('json_quote(code)', 'FROM rooms WHERE deleted');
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
      const { rows, changes } = this.#nextCommit!;
      this.#nextCommit = undefined;
      return this.sql.write([APPEND, rows], ...changes);
    };
    return (this.#lastCommit = this.#lastCommit.then(commit, commit));
  }

  async #eraseLog(code: string): Promise<void> {
    for (const [table, key, rows] of [
      ['shelf', 'attempt', ROWS_ERASED_AT_ONCE / 20],
      ['log', 'position', ROWS_ERASED_AT_ONCE],
    ] as const) {
      const sql = `DELETE FROM ${table} WHERE room = ?1
        AND ${key} IN (SELECT ${key} FROM ${table} WHERE room = ?1 LIMIT ?2)`;
      while ((await this.sql.write([sql, [[code, rows]]])) > 0);
    }
  }

  async #emptyWriteAheadLog(): Promise<void> {
    // Waiting for a backup to finish would hold up every room's moves.
    const [, blocked] = await Promise.all([
      this.sql.exec('PRAGMA busy_timeout = 0'),
      this.#number('PRAGMA wal_checkpoint(TRUNCATE)'),
      this.sql.exec(WAIT_FOR_WRITERS),
    ]);
    if (blocked) throw new Error('another program, such as a backup, is reading the database');
  }

  async #any(sql: string, ...values: (string | number)[]): Promise<boolean> {
    return (await this.sql.select(sql, ...values)).length > 0;
  }

  async #number(sql: string): Promise<number> {
    return (await this.sql.select<[number]>(sql))[0]![0];
  }
}

import type Database from 'libsql';
import { freeTurn } from '../free-turn';
import { lockFolder, openDatabase } from './database';

/** One entry of one room's log. libsql aborts the process on anything but strings and numbers. */
export type Row = [room: string, position: number, activeAt: number, json: string];

const ROWS_ERASED_AT_ONCE = 1_000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

// Text is read as bytes, because libsql aborts the process on text that is not UTF-8.
const STATEMENTS = {
  has: 'SELECT 1 FROM rooms WHERE code = ? AND NOT deleted',
  taken: 'SELECT 1 FROM rooms WHERE code = ?',
  count: 'SELECT count(*) FROM rooms WHERE NOT deleted',
  addRoom: 'INSERT INTO rooms (code) VALUES (?)',
  open: 'INSERT INTO log VALUES (?, ?, ?, ?)',
  // The key refuses a log longer than expected, and NOT NULL a shorter one.
  append: `INSERT INTO log VALUES
    (?1, (SELECT position + 1 FROM log WHERE room = ?1 AND position = ?2 - 1), ?3, ?4)`,
  read: `SELECT position, CAST(entry AS BLOB) FROM log
    WHERE room = ? AND position >= ? ORDER BY position LIMIT ?`,
  kept: 'SELECT CAST(code AS BLOB) FROM rooms WHERE NOT deleted',
  inactive: `SELECT 1
    WHERE (SELECT active_at FROM log WHERE room = ? ORDER BY position DESC LIMIT 1) < ?`,
  markDeleted: 'UPDATE rooms SET deleted = 1 WHERE code = ?',
  deleted: 'SELECT CAST(code AS BLOB) FROM rooms WHERE deleted',
  eraseSome: `DELETE FROM log WHERE room = ?1
    AND position IN (SELECT position FROM log WHERE room = ?1 LIMIT ?2)`,
  erased: `SELECT CAST(code AS BLOB) FROM rooms WHERE deleted
    AND NOT EXISTS (SELECT 1 FROM log WHERE room = code)`,
  bytes: 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size',
  dropRoom: 'DELETE FROM rooms WHERE code = ?',
};

type StatementName = keyof typeof STATEMENTS;

/** Every room's log, in one SQLite file. A write that returns is on the disk. */
export class Store {
  readonly #unlock: () => void;
  readonly #database: Database.Database;
  readonly #prepared = new Map<StatementName, Database.Statement>();

  constructor(folder: string) {
    this.#unlock = lockFolder(folder);
    try {
      this.#database = openDatabase(folder);
    } catch (error) {
      this.#unlock();
      throw error;
    }
  }

  has(code: string): boolean {
    return this.#select('has', code).length > 0;
  }

  /** Also while a deleted room is still being erased. */
  isTaken(code: string): boolean {
    return this.#select('taken', code).length > 0;
  }

  countRooms(): number {
    return this.#select<[number]>('count')[0]![0];
  }

  create(code: string, activeAt: number, json: string): void {
    this.#transaction(() => {
      this.#statement('addRoom').run([code]);
      this.#statement('open').run([code, 0, activeAt, json]);
    });
  }

  /** Writes all the rows or none, each on condition that it comes next in its room's log. */
  append(rows: Row[]): void {
    const append = this.#statement('append');
    if (rows.length === 1) append.run(rows[0]);
    else this.#transaction(() => rows.forEach((row) => append.run(row)));
  }

  read(code: string, from: number, count: number): [position: number, json: string][] {
    const rows = this.#select<[number, ArrayBuffer]>('read', code, from, count);
    return rows.map(([position, bytes]) => [position, utf8.decode(bytes)]);
  }

  roomCodes(): string[] {
    return this.#codes('kept');
  }

  /** Asked room by room, because a ruined page fails the whole of any query that reads it. */
  isInactiveSince(code: string, time: number): boolean {
    return this.#select('inactive', code, time).length > 0;
  }

  /** The room is gone at once. `eraseDeleted` removes its bytes, even after a crash in between. */
  markDeleted(code: string): void {
    this.#statement('markDeleted').run([code]);
  }

  /** Overwrites what deleted rooms held, a little in each turn so that other rooms play on. */
  async eraseDeleted(): Promise<void> {
    const codes = this.#codes('deleted');
    let failure: unknown;
    for (const code of codes) {
      await this.#eraseLog(code).catch((error: unknown) => (failure ??= error));
      if (!this.#database.open) return;
    }
    if (codes.length > 0) this.#emptyWriteAheadLog();
    if (failure) throw failure;
  }

  /**
   * SQLite leaves stray copies of rows that it has moved between pages, which only writing the file
   * anew removes. That blocks for as long as the file is large.
   */
  scrubErased(): void {
    const codes = this.#codes('erased');
    if (codes.length === 0) return;
    this.#database.exec('VACUUM');
    this.#transaction(() => codes.forEach((code) => this.#statement('dropRoom').run([code])));
    this.#emptyWriteAheadLog();
  }

  sizeInBytes(): number {
    return this.#select<[number]>('bytes')[0]![0];
  }

  close(): void {
    try {
      this.#emptyWriteAheadLog();
    } finally {
      this.#prepared.clear();
      this.#database.close();
      this.#unlock();
    }
  }

  async #eraseLog(code: string): Promise<void> {
    while (this.#statement('eraseSome').run([code, ROWS_ERASED_AT_ONCE]).changes > 0) {
      await freeTurn();
      if (!this.#database.open) return;
    }
  }

  #emptyWriteAheadLog(): void {
    this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  #statement(name: StatementName): Database.Statement {
    let statement = this.#prepared.get(name);
    if (!statement) {
      statement = this.#database.prepare(STATEMENTS[name]);
      this.#prepared.set(name, statement);
    }
    return statement;
  }

  #select<Columns>(name: StatementName, ...values: (string | number)[]): Columns[] {
    return this.#statement(name).raw().all(values) as Columns[];
  }

  #codes(name: StatementName): string[] {
    return this.#select<[ArrayBuffer]>(name).map(([bytes]) => utf8.decode(bytes));
  }

  #transaction(write: () => void): void {
    this.#database.exec('BEGIN IMMEDIATE');
    try {
      write();
      this.#database.exec('COMMIT');
    } finally {
      // SQLite has already rolled back after some failures, such as a full disk.
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
  }
}

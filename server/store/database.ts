import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LOG_FORMAT } from '../../shared/classroom';
import { OperatorError } from '../operator-error';
import { SqlThread } from './sql-thread';
import { causeOf, isDiskFull, loadLibsql } from './troubles';

export const DATABASE_FILE = 'ringleader.db';
const LOCK_FILE = 'ringleader.lock';

/** macOS flushes the drive only with `fullfsync`. Without `temp_store`, VACUUM works in memory. */
const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = FILE;`;

/** The log is clustered by room, so an append writes one page and a room loads in one sweep. */
const SCHEMA = `
  BEGIN;
  CREATE TABLE rooms (code TEXT PRIMARY KEY, deleted INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
  CREATE TABLE log (
    room TEXT NOT NULL,
    position INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, position)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${LOG_FORMAT};
  COMMIT;`;

/**
 * Claims the data folder, and returns the way to let it go. The lock is SQLite's own, on a file
 * apart: the system drops it however the process ends, and a backup can still read the database.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const Database = await loadLibsql();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const files = [LOCK_FILE, DATABASE_FILE].map((name) => join(folder, name)).filter(existsSync);
    for (const path of [folder, ...files]) accessSync(path, constants.R_OK | constants.W_OK);
    const lock = new Database(join(folder, LOCK_FILE));
    try {
      lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    } catch (error) {
      lock.close();
      throw error;
    }
    return () => lock.close();
  } catch (error) {
    const problem =
      (error as { code?: string }).code === 'SQLITE_BUSY'
        ? `another server is using the data folder ${folder}. Stop it, or`
        : `cannot write to the data folder ${folder} (${causeOf(error, folder)}). Mend that, or`;
    throw new OperatorError(`${problem} choose another folder with --data.`);
  }
}

/** Opens the folder's database, or makes it. One of a newer format is only read. */
export async function openDatabase(folder: string): Promise<SqlThread> {
  const file = join(folder, DATABASE_FILE);
  const database = new SqlThread(file);
  try {
    // Sharing the database with a backup takes one more file, for which there may be no space.
    if (isDiskFull(folder)) await database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const [[format]] = (await database.select('PRAGMA user_version')) as [[number]];
    if (format > LOG_FORMAT) {
      throw new Error(
        `it has format ${format}, and this release reads format ${LOG_FORMAT}. ` +
          'Run a newer Ringleader, or choose another folder with --data',
      );
    }
    await database.exec(SETTINGS);
    if (format === 0) await database.exec(SCHEMA);
    return database;
  } catch (error) {
    await database.close();
    throw new OperatorError(`cannot open ${file}: ${causeOf(error, folder)}.`);
  }
}

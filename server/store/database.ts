import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import { DATABASE_FORMAT, MIGRATIONS } from './schema';
import { SqlThread } from './sql-thread';
import { causeOf, isDiskFull, loadLibsql } from './troubles';

const DATABASE_FILE = 'ringleader.db';
const LOCK_FILE = 'ringleader.lock';

/** `ringleader link` writes beside a running server, so each waits for the other's commit. */
export const WAIT_FOR_WRITERS = 'PRAGMA busy_timeout = 500';

/** macOS flushes the drive only with `fullfsync`. Without `temp_store`, VACUUM works in memory. */
const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = FILE;`;

export function existingDatabaseIn(folder: string): string {
  const file = join(folder, DATABASE_FILE);
  if (existsSync(file)) return file;
  throw new OperatorError(`there is no ${file}. Name the server's data folder with --data.`);
}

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
    const problem = isBusy(error)
      ? `another server is using the data folder ${folder}. Stop it, or`
      : `cannot write to the data folder ${folder} (${causeOf(error, folder)}). Mend that, or`;
    throw new OperatorError(`${problem} choose another folder with --data.`, { cause: error });
  }
}

/**
 * Opens the folder's database, or makes it, and brings it to this release's format. One of a newer
 * format is only read.
 */
export async function openDatabase(folder: string, isLocked: boolean): Promise<SqlThread> {
  const file = join(folder, DATABASE_FILE);
  const database = new SqlThread(file);
  try {
    await database.exec(WAIT_FOR_WRITERS);
    // Sharing the database with a backup takes one more file, for which there may be no space.
    if (isLocked && isDiskFull(folder)) await database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const [[format]] = (await database.select('PRAGMA user_version')) as [[number]];
    if (format > DATABASE_FORMAT) {
      throw new Error(
        `it has format ${format}, and this release reads format ${DATABASE_FORMAT}. ` +
          'Run a newer Ringleader, or choose another folder with --data',
      );
    }
    await database.exec(SETTINGS);
    if (format < DATABASE_FORMAT) {
      const unlock = isLocked ? undefined : await lockFolder(folder).catch(refuseOlderServer);
      const steps = MIGRATIONS.slice(format).join('\n');
      await database
        .exec(`BEGIN; ${steps} PRAGMA user_version = ${DATABASE_FORMAT}; COMMIT;`)
        .finally(unlock);
    }
    return database;
  } catch (error) {
    await database.close();
    throw new OperatorError(`cannot open ${file}: ${causeOf(error, folder)}.`);
  }
}

/** A server of this release would have upgraded the database itself. */
function refuseOlderServer(error: Error): never {
  if (!isBusy(error.cause)) throw error;
  throw new Error('an earlier release is serving it. Start the server again with this one');
}

function isBusy(error: unknown): boolean {
  return (error as { code?: string }).code === 'SQLITE_BUSY';
}

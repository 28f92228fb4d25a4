import { closeSync, existsSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type Libsql from 'libsql';
import { messageOf, OperatorError } from '../operator-error';
import { existingDatabaseIn } from './database';
import { causeOf, loadLibsql } from './troubles';

const BUSY_TIMEOUT_MS = 10_000;

/** Copies the folder's database as of one moment, whether or not a server is writing to it. */
export async function backUp(folder: string, file: string): Promise<void> {
  const Database = await loadLibsql();
  const source = existingDatabaseIn(folder);
  const target = createPrivately(file);
  let database: Libsql.Database | undefined;
  try {
    database = new Database(`${pathToFileURL(source).href}?mode=ro`, { timeout: BUSY_TIMEOUT_MS });
    database.prepare('VACUUM INTO ?').run([file]);
    fsyncSync(target);
  } catch (error) {
    const cause = causeOf(error, dirname(file));
    rmSync(file);
    throw new OperatorError(`cannot back up ${source}: ${cause}.`);
  } finally {
    database?.close();
    closeSync(target);
  }
}

/** The file will hold students' names, and must never replace an earlier backup. */
function createPrivately(file: string): number {
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Choose another name.`);
  try {
    return openSync(file, 'wx', 0o600);
  } catch (error) {
    throw new OperatorError(`cannot write ${file} (${messageOf(error)}).`);
  }
}

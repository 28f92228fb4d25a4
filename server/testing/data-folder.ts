import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { onTestFinished } from 'vitest';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The server's database, opened behind its back. A write waits for the server's own to end. */
export function openBeside(data: string) {
  return new Database(join(data, 'ringleader.db'), { timeout: 30_000 });
}

/** That database, closed when the unit test ends. */
export function databaseOf(data: string) {
  const database = openBeside(data);
  onTestFinished(() => void database.close());
  return database;
}

export function logOf(database: ReturnType<typeof databaseOf>, code: string) {
  const select = database.prepare('SELECT entry FROM log WHERE room = ? ORDER BY position');
  return select.pluck().all([code]) as string[];
}

export function bytesIn(folder: string) {
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('');
}

/** As if this many days had passed for every room, or for one. */
export function age(data: string, days: number, code = '%') {
  const database = openBeside(data);
  const earlier = ['used_at', 'kept_until', 'found_overdue_at'].map((at) => `${at} = ${at} - ?1`);
  const update = database.prepare(`UPDATE rooms SET ${earlier.join()} WHERE code LIKE ?2`);
  update.run([days * 86_400_000, code]);
  database.close();
}

import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';

/** The entries of every frozen room, by its code. They are read from copies, which SQLite may alter. */
export function frozenLogs() {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-'));
  const logs = {};
  for (const name of ['ringleader.db', 'every-event.db']) {
    copyFileSync(new URL(`../format-1/${name}`, import.meta.url), join(folder, name));
    const database = new Database(join(folder, name));
    const rows = database.prepare('SELECT room, entry FROM log ORDER BY room, position').all();
    for (const { room, entry } of rows) (logs[room] ??= []).push(JSON.parse(entry));
    database.close();
  }
  rmSync(folder, { recursive: true });
  return logs;
}

import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'test-results', 'ringleader-data'];

/** The project's source as it is now, in a new temporary folder. */
export function copyOfProject(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-copy-'));
  cpSync(PROJECT, folder, {
    recursive: true,
    filter: (path) => !NOT_SOURCE.includes(basename(path)),
  });
  return folder;
}

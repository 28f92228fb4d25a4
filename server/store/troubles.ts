import { existsSync, statfsSync } from 'node:fs';
import { messageOf, OperatorError } from '../operator-error';

const LEAST_FREE_BYTES = 100_000;

export function isDiskFull(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES;
}

/** On a full disk, SQLite often says no more than "disk I/O error". */
export function causeOf(error: unknown, folder: string): string {
  return isDiskFull(folder) ? `the disk is full (${messageOf(error)})` : messageOf(error);
}

function remedy(): string {
  if (process.platform !== 'win32') return 'Install Ringleader again on this computer';
  const runtime = 'the Microsoft Visual C++ Redistributable (x64)';
  return process.arch === 'arm64'
    ? `It has no build for Windows on ARM: install the x64 Node.js and ${runtime}, then Ringleader again`
    : `Install ${runtime}`;
}

/** Loads the SQLite driver, whose native part is missing on some computers, or says what to do. */
export async function loadLibsql(): Promise<typeof import('libsql')> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new OperatorError(`cannot load libsql, the database driver (${cause}). ${remedy()}.`);
  }
}

import { existsSync, statfsSync } from 'node:fs';
import { messageOf } from '../operator-error';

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

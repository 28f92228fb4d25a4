import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { format, parse } from 'node:path';
import { text } from 'node:stream/consumers';
import { readWorksheetMark } from '../../shared/teaching/worksheet/mark';
import { systemCause } from './files';

/** Its message names the file and the cause. */
export class Unwritable extends Error {
  constructor(path: string, cause: string) {
    super(`${path}: cannot be written: ${cause}`);
  }
}

/** `exam.html` has its key in `exam-key.html`. */
export function keyPathFor(out: string): string {
  const { dir, name, ext } = parse(out);
  return format({ dir, name: `${name}-key`, ext });
}

/** Refuses a path that holds anything but a worksheet. Returns the seed of a key that is there. */
export async function requireReplaceable(path: string): Promise<number | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) throw new Unwritable(path, 'it is a folder');
  if (!found || (found.isFile() && found.size === 0)) return undefined;
  const read = (): Promise<string> => text(createReadStream(path, { end: 1_000 })).catch(() => '');
  const mark = found.isFile() && readWorksheetMark(await read());
  if (!mark) throw new Unwritable(path, 'it exists, and is not a worksheet');
  return mark.seed;
}

export async function save(path: string, html: string): Promise<void> {
  await writeFile(path, html).catch((error) => {
    throw new Unwritable(path, systemCause(error));
  });
}

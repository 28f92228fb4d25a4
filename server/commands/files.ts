import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { parseJson } from '../../shared/model/json';
import { LIMITS } from '../../shared/model/limits';
import { InvalidFile } from '../../shared/model/problems';
import { ImpossibleStep } from '../../shared/referee/possible';
import { RunTooLarge } from '../../shared/sim/network';
import type { Progress } from './progress';
import { progressOn } from './progress';

/** The exit status for a usage error, an invalid file or an impossible step. */
export const EXIT_INVALID = 2;

/** What a command found in one file. Only the form that is asked for gets built. */
export interface Report {
  json(): object;
  lines(): string[];
}

class UnreadableFile extends Error {}

/** Why a file could not be read or written, in plain words. */
export function systemCause({ code, errno = 0, message }: NodeJS.ErrnoException): string {
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}

async function readText(path: string): Promise<string> {
  // A stream, because a pipe has no size to check beforehand. `end` lets one byte too many in.
  const stream = createReadStream(path, { end: LIMITS.fileBytes });
  const content = await text(stream).catch((error: NodeJS.ErrnoException) => {
    throw new UnreadableFile(`cannot be read: ${systemCause(error)}`);
  });
  if (stream.bytesRead > LIMITS.fileBytes) {
    throw new UnreadableFile(`larger than ${LIMITS.fileBytes / 1e6} MB, which is the limit`);
  }
  return content;
}

function isTheFilesFault(error: unknown): error is Error {
  return [UnreadableFile, InvalidFile, ImpossibleStep, RunTooLarge].some(
    (sort) => error instanceof sort,
  );
}

/** Does some work on a JSON file. If the file is refused, it says why and sets the exit code. */
export async function withJsonFile(
  path: string,
  work: (value: unknown, progress: Progress) => void | Promise<void>,
): Promise<void> {
  try {
    await work(parseJson(await readText(path)), progressOn(path));
  } catch (error) {
    if (!isTheFilesFault(error)) throw error;
    for (const line of error.message.split('\n')) process.stderr.write(`${path}: ${line}\n`);
    process.exitCode = EXIT_INVALID;
  }
}

/** Prints a report on each JSON file. One that is refused sets the exit code and stops no other. */
export async function reportOnFiles(
  paths: readonly string[],
  { json }: { json?: boolean },
  reportOn: (value: unknown, progress: Progress) => Report,
): Promise<void> {
  let gap = '';
  for (const path of paths) {
    await withJsonFile(path, (value, progress) => {
      const report = reportOn(value, progress);
      const output = json
        ? JSON.stringify(report.json())
        : `${gap}${path}: ${report.lines().join('\n')}`;
      process.stdout.write(`${output}\n`);
      gap = '\n';
    });
  }
}

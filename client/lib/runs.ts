import type { RunFile } from '../../shared/model/run-file';
import type { RunId } from '../../shared/protocol/ids';
import type { ErrorCode } from '../../shared/protocol/errors';
import { RequestError } from '../../shared/protocol/errors';

/** The run that was asked for ahead of time, until it is used. */
let prefetched: { key: string; file: Promise<RunFile | undefined> } | undefined;

async function requestRun(code: string, run: RunId, teacherToken?: string): Promise<RunFile> {
  const response = await fetch(`api/rooms/${code}/runs/${run}`, {
    headers: teacherToken ? { Authorization: `Bearer ${teacherToken}` } : {},
  });
  const body: unknown = await response.json();
  if (!response.ok) throw new RequestError((body as { error: ErrorCode }).error);
  return body as RunFile;
}

/** On a slow network, the run then comes while the replay's code does, or before anyone asks. */
export function prefetchRun(code: string, run: RunId): void {
  prefetched = { key: `${code}/${run}`, file: requestRun(code, run).catch(() => undefined) };
}

/** Rejects with `RequestError` when the server says no, and with another error when it can't be reached. */
export async function fetchRun(code: string, run: RunId, teacherToken?: string): Promise<RunFile> {
  const early = prefetched?.key === `${code}/${run}` ? prefetched.file : undefined;
  prefetched = undefined;
  return (await early) ?? requestRun(code, run, teacherToken);
}

/** The address of the run's own page, which lasts as long as its room. */
export function runLink(code: string, run: RunId): string {
  return new URL(`run/${code}/${run}`, document.baseURI).href;
}

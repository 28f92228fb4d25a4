import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Profiler } from 'node:inspector';

export const PROBE = new URL('probe.js', import.meta.url).href;

export interface Memory {
  /** Before any forced collection. */
  residentBytes: number;
  /** Heap and buffers that survive a full collection. */
  liveBytes: number;
}

interface Answers {
  /** Since the process started. `cpuMicros` is of all threads, user and system. */
  usage: { cpuMicros: number; busyMs: number };
  memory: Memory;
  startProfile: unknown;
  stopProfile: Profiler.Profile;
}

/** `server` was started with `PROBE` preloaded. One question at a time. */
export async function askProbe<Question extends keyof Answers>(
  server: ChildProcess,
  question: Question,
): Promise<Answers[Question]> {
  server.send(question);
  const [answer] = await once(server, 'message');
  return answer;
}

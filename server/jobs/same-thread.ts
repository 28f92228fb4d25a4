import type { JobWorker } from './job-thread';
import { work } from './work';

/** For tests and development, which run from the source: a thread needs the build. */
export function sameThread(): JobWorker {
  return { work, close: async () => undefined };
}

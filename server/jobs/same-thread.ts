import { workOn } from '../../shared/classroom';
import type { JobWorker } from './job-thread';

/** For tests and development, which run from the source: a thread needs the build. */
export function sameThread(): JobWorker {
  return { work: async (job) => workOn(job), close: async () => undefined };
}

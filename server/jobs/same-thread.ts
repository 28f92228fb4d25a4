import type { JobWorker } from './job-thread';
import { work } from './work';

/** Tests and development run from the source, and a thread needs the build. */
export function sameThread(): JobWorker {
  return { work, close: async () => undefined };
}

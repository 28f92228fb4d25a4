import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Does one job at a time. The job and its result are JSON. */
export interface JobWorker {
  work(job: string): Promise<string>;
  close(): Promise<unknown>;
}

/** It starts with its first job, and again after one that made it fail. */
export class JobThread implements JobWorker {
  #worker: Worker | undefined;

  async work(job: string): Promise<string> {
    const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 512 };
    this.#worker ??= new Worker(new URL('job-worker.js', import.meta.url), { resourceLimits });
    this.#worker.postMessage(job);
    try {
      return (await once(this.#worker, 'message'))[0] as string;
    } catch (error) {
      this.#worker = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }
}

import type { Settings } from '../../../../shared/lab/experiment';

/** An experiment holds functions, so only its name can travel to a worker. */
export interface LabRequest {
  name: string;
  points: Settings[];
  seed: number;
}

export function createLabWorker(): Worker {
  return new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
}

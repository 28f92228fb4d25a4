import type { Measurement } from '../../../../shared/lab/measure';
import { Background } from '../../../lib/background.svelte';
import type { LabRequest } from './lab-task';
import { createLabWorker } from './lab-task';

/** Measures in a worker, and again whenever something that `request` reads has changed. */
export class Measurements {
  /** Its progress is the fraction done. */
  readonly task = new Background<LabRequest, number, Measurement[]>(createLabWorker);

  /** The old ones stay while the new are measured, so that the page does not jump. */
  latest = $state.raw<Measurement[]>([]);

  constructor(request: () => LabRequest) {
    $effect(() => this.task.start(request()));
    $effect(() => {
      if (this.task.status !== 'running') this.latest = this.task.result ?? [];
    });
  }
}

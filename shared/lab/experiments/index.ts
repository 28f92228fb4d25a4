import type { Experiment } from '../experiment';
import { acknowledgements } from './acknowledgements';
import { adaptiveTimeouts } from './adaptive-timeouts';
import { backoff } from './backoff';
import { clockSync } from './clock-sync';
import { clusters } from './clusters';
import { duplicateFilter } from './duplicate-filter';
import { heartbeats } from './heartbeats';

export const EXPERIMENTS: readonly Experiment[] = [
  heartbeats,
  adaptiveTimeouts,
  backoff,
  duplicateFilter,
  acknowledgements,
  clockSync,
  clusters,
];

/** Takes the name as people type it: "Clock sync" finds `clock-sync`. */
export function experimentNamed(typed: string): Experiment | undefined {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  return EXPERIMENTS.find(({ name }) => name === wanted);
}

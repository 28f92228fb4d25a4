import type { Algorithm } from '../model/algorithm';
import type { Problem } from '../model/problems';
import type { Scenario } from '../model/scenario';
import { playableProcesses } from '../model/scenario';
import { createWorld } from './world';

/** Why a valid scenario would give a class nothing to do. */
export function whyUnplayable(algorithm: Algorithm, scenario: Scenario): Problem[] {
  if (playableProcesses(scenario).length === 0) return [{ type: 'all-down', path: ['down'] }];
  const silent = createWorld(algorithm, scenario).waiting === 0;
  return silent ? [{ type: 'nobody-starts', path: ['events'] }] : [];
}

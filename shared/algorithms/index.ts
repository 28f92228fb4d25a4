import type { Algorithm } from '../model/algorithm';
import { bully, bullyCoulouris, bullyRestart, bullyTanenbaum } from './bully';
import { bullyClusters } from './refinements/clusters';
import { ring, ringChangRoberts } from './ring';
import { ringList } from './ring-list';

/** Every algorithm that a scenario may name. */
export const ALGORITHMS: readonly Algorithm[] = [
  bully,
  bullyCoulouris,
  bullyTanenbaum,
  bullyRestart,
  ring,
  ringChangRoberts,
  ringList,
  bullyClusters,
];

export const ALGORITHM_NAMES: readonly string[] = ALGORITHMS.map(({ name }) => name);

/** For names that were validated on the way in. */
export function algorithmNamed(name: string): Algorithm {
  const algorithm = ALGORITHMS.find((candidate) => candidate.name === name);
  if (!algorithm) throw new Error(`Unknown algorithm "${name}"`);
  return algorithm;
}

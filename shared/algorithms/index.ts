import type { Algorithm } from '../model/algorithm';
import type { Family } from '../model/family';
import { findVariant } from '../model/family';
import type { RunFile } from '../model/run-file';
import * as registry from './registry';

export const FAMILIES: readonly Family[] = Object.values(registry).sort(
  (a, b) => a.position - b.position,
);

export const EVERY_VERSION: readonly Algorithm[] = FAMILIES.flatMap(({ variants }) => variants);

export const ALGORITHM_NAMES: readonly string[] = [
  ...new Set(EVERY_VERSION.map(({ name }) => name)),
];

/** For names that were validated on the way in. Without `version`, the current rules. */
export function algorithmNamed(name: string, version?: number): Algorithm {
  const algorithm = findVariant(EVERY_VERSION, name, version);
  if (!algorithm) throw new Error(`Unknown algorithm "${name}", version ${version ?? 'any'}`);
  return algorithm;
}

/** The rules that a run was played by. */
export function algorithmOfRun({ scenario, rules = 1 }: RunFile): Algorithm {
  return algorithmNamed(scenario.algorithm, rules);
}

/** Every algorithm that a scenario may name, by its current rules. */
export const ALGORITHMS: readonly Algorithm[] = ALGORITHM_NAMES.map((name) => algorithmNamed(name));

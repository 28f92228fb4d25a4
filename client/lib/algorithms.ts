import type { Algorithm } from '../../shared/model/algorithm';
import { findVariant } from '../../shared/model/family';
import type { RunFile } from '../../shared/model/run-file';

/** Each folder is a download of its own, without its Learn page or its examples. */
const FOLDERS = import.meta.glob<readonly Algorithm[]>('../../shared/algorithms/*/variants.ts', {
  import: 'default',
});

/** For phones, which download only the algorithm that they play. Without `version`, the latest. */
export async function loadAlgorithm(name: string, version?: number): Promise<Algorithm> {
  const [path = ''] = Object.keys(FOLDERS)
    .filter((candidate) => name.startsWith(candidate.split('/').at(-2) ?? ''))
    .sort((a, b) => b.length - a.length);
  const algorithm = findVariant((await FOLDERS[path]?.()) ?? [], name, version);
  if (!algorithm) throw new Error(`Unknown algorithm "${name}"`);
  return algorithm;
}

export function loadAlgorithmOfRun({ scenario, rules = 1 }: RunFile): Promise<Algorithm> {
  return loadAlgorithm(scenario.algorithm, rules);
}

/** Each once, in the order given. */
export function loadAlgorithms(names: readonly string[]): Promise<Algorithm[]> {
  return Promise.all([...new Set(names)].map((name) => loadAlgorithm(name)));
}

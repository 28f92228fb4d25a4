import { FAMILIES } from '../../../../shared/algorithms';
import type { Example } from '../../../../shared/model/family';

export const EXAMPLES: readonly Example[] = FAMILIES.flatMap(({ examples }) => examples);

export function exampleNamed(name: string): Example {
  const example = EXAMPLES.find((candidate) => candidate.name === name);
  if (!example) throw new Error(`There is no example "${name}"`);
  return example;
}

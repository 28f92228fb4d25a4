import { FAMILIES } from '../../../../shared/algorithms';
import type { Example } from '../../../../shared/model/family';
import type { Scenario } from '../../../../shared/model/scenario';
import { scenarioQuery } from './scenario-link';

export const EXAMPLES: readonly Example[] = FAMILIES.flatMap(({ examples }) => examples);

export function exampleOf(scenario: Scenario): Example | undefined {
  const query = scenarioQuery(scenario);
  return EXAMPLES.find((example) => scenarioQuery(example.scenario) === query);
}

/** An example's limit of moves suits that run alone, and would cut an edited one short. */
export function withoutExampleLimit(before: Scenario, after: Scenario): Scenario {
  const inherited = after.budget === before.budget && exampleOf(before) && !exampleOf(after);
  return inherited ? { ...after, budget: undefined } : after;
}

export function exampleNamed(name: string): Example {
  const example = EXAMPLES.find((candidate) => candidate.name === name);
  if (!example) throw new Error(`There is no example "${name}"`);
  return example;
}

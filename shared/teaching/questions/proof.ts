import { algorithmNamed } from '../../algorithms';
import type { Scenario } from '../../model/scenario';
import { RunTooLarge } from '../../sim/network';
import type { Search } from '../../sim/search';
import { search } from '../../sim/search';
import type { Effort } from './effort';

const MOST_REMEMBERED = 100;
const remembered = new Map<string, Search | undefined>();

function searchToTheEnd(scenario: Scenario, effort: Effort): Search | undefined {
  try {
    const found = search(algorithmNamed(scenario.algorithm), scenario, effort);
    // Only a budget that the scenario sets is shown, so no key may rest on the default one.
    const restsOnUnseen = found.dependsOnBudget && scenario.budget === undefined;
    return found.complete && !restsOnUnseen ? found : undefined;
  } catch (error) {
    if (error instanceof RunTooLarge) return undefined;
    throw error;
  }
}

/** What every legal order of a scenario leads to, or undefined if it is too large to say. */
export function proofOf(scenario: Scenario, effort: Effort): Search | undefined {
  // Only equal scenarios share a proof: with other ids, rules that draw by id tell another story.
  const key = JSON.stringify([scenario, effort]);
  if (!remembered.has(key)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, searchToTheEnd(scenario, effort));
  }
  return remembered.get(key);
}

import type { Algorithm } from '../model/algorithm';
import type { Move } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import type { Outcome } from './result';
import { outcomeOf } from './result';
import { sampleRuns } from './samples';
import type { SearchOptions } from './search';
import { search } from './search';

const DEFAULT_MAX_STATES = 1_000_000;

const SAMPLES = { orders: 20, moves: 100_000 };

export interface CheckResult {
  /** Sorted. Every one is possible; others may be too, unless the search is `complete`. */
  outcomes: Outcome[];
  complete: boolean;
  states: number;
  /** A run to each outcome, and a shortest one if the search is `complete`. */
  shortest: Partial<Record<Outcome, Move[]>>;
}

/** Tries every legal order of a scenario, with every answer given by the rule. */
export function check(
  algorithm: Algorithm,
  scenario: Scenario,
  options: Partial<SearchOptions> = {},
): CheckResult {
  const { maxStates = DEFAULT_MAX_STATES } = options;
  const { runs, complete, states } = search(algorithm, scenario, { ...options, maxStates });
  // A search that was cut short has seen only the first moves, and perhaps no ending at all.
  if (!complete) runs.push(...sampleRuns(algorithm, scenario, SAMPLES));

  const shortest: CheckResult['shortest'] = {};
  for (const { world, moves } of runs) {
    const outcome = outcomeOf(world);
    const shorter = world.moves < (shortest[outcome]?.length ?? Infinity);
    if (shorter && outcome !== 'unfinished') shortest[outcome] = moves();
  }
  const outcomes = (Object.keys(shortest) as Outcome[]).sort();
  return { outcomes, complete, states, shortest };
}

import type { Puzzle } from '../../../../shared/teaching/puzzles/puzzle';
import { recall, remember } from '../../../lib/storage';

/** The fewest faults with which each puzzle has been solved in this browser, by id. */
function bestCosts(): Record<string, number> {
  return recall<Record<string, number>>('localStorage', 'puzzles') ?? {};
}

export function noteSolved({ id }: Puzzle, cost: number): void {
  const costs = bestCosts();
  remember('localStorage', 'puzzles', { ...costs, [id]: Math.min(cost, costs[id] ?? Infinity) });
}

export function markOf({ id, par }: Puzzle): 'solved' | 'par' | undefined {
  const cost = bestCosts()[id];
  if (cost === undefined) return undefined;
  return cost <= (par ?? 0) ? 'par' : 'solved';
}

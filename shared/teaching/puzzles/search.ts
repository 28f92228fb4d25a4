import type { Algorithm } from '../../model/algorithm';
import type { Fault } from '../../model/fault';
import { readFault } from '../../model/fault';
import { allOffered, isBudgetSpent } from '../../sim/inputs';
import type { World } from '../../sim/state';
import { stateKeyMaker } from '../../sim/state-key';
import { applyFault, applyMove, cloneWorld, createWorld, reactionTo } from '../../sim/world';
import { deliveryOf, openFaults } from './choices';
import type { Puzzle, PuzzleStep } from './puzzle';

export interface SearchProgress {
  /** Distinct ones. */
  states: number;
  /** How many moves deep it has got. */
  moves: number;
}

export interface SearchReport extends SearchProgress {
  solution?: PuzzleStep[];
  /** Nothing is left untried. */
  exhausted: boolean;
}

const MOST_STATES = 150_000;

interface Position {
  world: World;
  faults: Fault[];
  steps: PuzzleStep[];
}

/** A world's key leaves out what a link's delay is, and what is left to spend. */
function spentKey(faults: readonly Fault[]): string {
  const spent = faults.map(readFault);
  return `${spent.map((one) => (one.type === 'slow' ? `${one.from}>${one.to}` : one.type)).sort()}`;
}

/**
 * Tries every order of deliveries, with every allowed fault at every point, as far as the
 * scenario's budget. It goes move by move, so a state is first met with the most moves to spare.
 */
export function searchPuzzle(
  algorithm: Algorithm,
  { scenario, allowed, goal }: Puzzle,
  options: { mostFaults?: number; report?(progress: SearchProgress): void } = {},
): SearchReport {
  const { mostFaults = Infinity, report } = options;
  const keyOf = stateKeyMaker(false);
  const seen = new Set<string>();

  function addIfNew(positions: Position[], position: Position): void {
    const { world, faults } = position;
    const key = `${keyOf(world)} ${spentKey(faults)} ${goal.counts ? world[goal.counts] : ''}`;
    if (!seen.has(key)) positions.push(position);
    seen.add(key);
  }

  let layer: Position[] = [{ world: createWorld(algorithm, scenario), faults: [], steps: [] }];
  for (let moves = 0; ; moves += 1) {
    // A fault is no move, so what it leads to joins the layer that is being read.
    for (const { world, faults, steps } of layer) {
      if (goal.isMet(world)) return { states: seen.size, moves, solution: steps, exhausted: false };
      if (seen.size > MOST_STATES) return { states: seen.size, moves, exhausted: false };
      if (faults.length >= mostFaults) continue;
      for (const fault of openFaults(world, allowed, faults)) {
        const after = cloneWorld(world);
        applyFault(after, fault);
        addIfNew(layer, { world: after, faults: [...faults, fault], steps: [...steps, fault] });
      }
      report?.({ states: seen.size, moves });
    }
    const next: Position[] = [];
    for (const { world, faults, steps } of layer) {
      for (const input of isBudgetSpent(world) ? [] : allOffered(world)) {
        const after = cloneWorld(world);
        applyMove(after, input, reactionTo(after, input));
        addIfNew(next, { world: after, faults, steps: [...steps, deliveryOf(input)] });
      }
    }
    if (next.length === 0) return { states: seen.size, moves, exhausted: true };
    layer = next;
  }
}

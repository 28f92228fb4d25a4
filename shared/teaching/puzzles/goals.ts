import type { Outcome } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import { defaultInput } from '../../sim/inputs';
import { agreedLeader, outcomeOf } from '../../sim/result';
import type { World } from '../../sim/state';
import { stateKeyMaker } from '../../sim/state-key';
import { applyMove, cloneWorld, reactionTo } from '../../sim/world';
import type { PuzzleGoal } from './puzzle';

/** The live processes that name themselves. */
export function crowned(world: World): ProcessId[] {
  return world.processes.filter(({ id, up, leader }) => up && leader === id).map(({ id }) => id);
}

/** Whether the run, left alone, comes back to a state that it has been in. */
function repeats(from: World): boolean {
  const [world, keyOf, seen] = [cloneWorld(from), stateKeyMaker(false), new Set<string>()];
  for (let input = defaultInput(world); input; input = defaultInput(world)) {
    if (seen.has(keyOf(world))) return true;
    if (seen.add(keyOf(world)).size > world.budget) break;
    applyMove(world, input, reactionTo(world, input));
  }
  return false;
}

export function endsIn(outcome: Outcome, also = (_world: World): boolean => true): PuzzleGoal {
  return { isMet: (world) => outcomeOf(world) === outcome && also(world) };
}

export const TWO_LEADERS_AT_ONCE: PuzzleGoal = { isMet: (world) => crowned(world).length > 1 };

export const NEVER_STOPS = endsIn('endless', repeats);

export const NOBODY_LEADS = endsIn('stalled', (world) => crowned(world).length === 0);

export function allFollowTheDead(id: ProcessId): PuzzleGoal {
  return endsIn('wrong-leader', (world) => agreedLeader(world) === id);
}

export function costsAtLeast(messages: number): PuzzleGoal {
  return { ...endsIn('elected', ({ total }) => total >= messages), messages };
}

export function costsAtMost(messages: number): PuzzleGoal {
  return { ...endsIn('elected', ({ total }) => total <= messages), messages };
}

import type { Outcome } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import { stoppedAt } from '../../sim/circling';
import { agreedLeader, outcomeOf } from '../../sim/result';
import type { World } from '../../sim/state';
import type { PuzzleGoal } from './puzzle';

/** The live processes that name themselves. */
export function crowned(world: World): ProcessId[] {
  return world.processes.filter(({ id, up, leader }) => up && leader === id).map(({ id }) => id);
}

export function endsIn(outcome: Outcome, also: PuzzleGoal['isMet'] = () => true): PuzzleGoal {
  return { isMet: (world) => outcomeOf(world) === outcome && also(world) };
}

export const TWO_LEADERS_AT_ONCE: PuzzleGoal = { isMet: (world) => crowned(world).length > 1 };

export const NEVER_STOPS: PuzzleGoal = {
  ...endsIn('endless', (world) => stoppedAt(world) === undefined),
  counts: 'moves',
};

export const NOBODY_LEADS = endsIn('stalled', (world) => crowned(world).length === 0);

export function allFollowTheDead(id: ProcessId): PuzzleGoal {
  return endsIn('wrong-leader', (world) => agreedLeader(world) === id);
}

export function costsAtLeast(messages: number): PuzzleGoal {
  return { ...endsIn('elected', ({ total }) => total >= messages), counts: 'total', messages };
}

export function costsAtMost(messages: number): PuzzleGoal {
  return { ...endsIn('elected', ({ total }) => total <= messages), counts: 'total', messages };
}

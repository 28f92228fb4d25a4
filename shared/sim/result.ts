import type { ProcessId } from '../model/message';
import { isBudgetSpent } from './inputs';
import type { World } from './state';
import { liveIds } from './state';

export type Outcome = 'endless' | 'unfinished' | 'stalled' | 'split' | 'wrong-leader' | 'elected';

export interface Result {
  outcome: Outcome;
  leader: ProcessId | null;
  total: number;
  messages: Record<string, number>;
  sentBy: Record<string, number>;
  receivedBy: Record<string, number>;
  ticks: number;
  moves: number;
}

/** The distinct leaders that live processes name; null stands for none. */
export function namedLeaders(world: World): (ProcessId | null)[] {
  return [...new Set(world.processes.filter(({ up }) => up).map(({ leader }) => leader))];
}

export function outcomeOf(world: World): Outcome {
  if (world.waiting > 0) return isBudgetSpent(world) ? 'endless' : 'unfinished';
  const named = namedLeaders(world);
  if (named.length === 0 || named.includes(null)) return 'stalled';
  if (named.length > 1) return 'split';
  return named[0] === world.algorithm.rightfulLeader(liveIds(world)) ? 'elected' : 'wrong-leader';
}

/** The leader on whom a finished run agrees, rightly or wrongly. */
export function agreedLeader(world: World): ProcessId | null {
  const named = world.waiting > 0 ? [] : namedLeaders(world);
  return named.length === 1 ? (named[0] ?? null) : null;
}

export function resultOf(world: World): Result {
  return {
    outcome: outcomeOf(world),
    leader: agreedLeader(world),
    total: world.total,
    messages: { ...world.messages },
    sentBy: Object.fromEntries(world.processes.map(({ id, sent }) => [id, sent])),
    receivedBy: Object.fromEntries(world.processes.map(({ id, received }) => [id, received])),
    ticks: world.lastMoveAt,
    moves: world.moves,
  };
}

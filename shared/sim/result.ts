import type { Conclusion, Outcome } from '../model/goal';
import type { ProcessId } from '../model/message';
import { whyClockStays } from './clock';
import { isBudgetSpent } from './inputs';
import type { World } from './state';
import { sideOf } from './state';

export type { Outcome };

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

export function isCutOff(world: World): boolean {
  return world.waiting === 0 && whyClockStays(world) === 'cut-off';
}

function conclusionOf(world: World): Conclusion {
  const survivors = world.processes.map(({ id, up, leader, memory }) => {
    return { id, up, leader, memory, side: sideOf(world, id) };
  });
  return world.algorithm.goal.conclude(survivors, isCutOff(world));
}

/** The distinct leaders that are named by the processes that count; null stands for none. */
export function namedLeaders(world: World): (ProcessId | null)[] {
  return conclusionOf(world).named;
}

export function outcomeOf(world: World): Outcome {
  if (world.waiting > 0) return isBudgetSpent(world) ? 'endless' : 'unfinished';
  return conclusionOf(world).outcome;
}

/** The leader on whom a finished run agrees, rightly or wrongly. */
export function agreedLeader(world: World): ProcessId | null {
  if (world.waiting > 0) return null;
  const { outcome, named } = conclusionOf(world);
  return outcome === 'elected' || outcome === 'wrong-leader' ? (named[0] ?? null) : null;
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

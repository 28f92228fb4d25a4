import { algorithmNamed } from '../../algorithms';
import type { ProcessId } from '../../model/message';
import type { Scenario } from '../../model/scenario';
import { playableProcesses } from '../../model/scenario';
import { nextInput } from '../../sim/simulate';
import { applyMove, createWorld, reactionTo } from '../../sim/world';

/** What a scenario's faultless run takes. */
export interface Rehearsal {
  moves: number;
  /** Moves and messages together. */
  traffic: number;
  /** The longest chain of moves that must follow one another. */
  depth: number;
  /** Some seat never has to send anything. */
  hasSilentSeat: boolean;
}

/** Far beyond any round that people can play, so counting further would be a waste. */
const ENOUGH_TRAFFIC = 4_000;

export function rehearse(scenario: Scenario): Rehearsal {
  const world = createWorld(algorithmNamed(scenario.algorithm), scenario);
  const sentAtDepth = new Map<number, number>();
  const busyUntil = new Map<ProcessId, number>();
  const silent = new Set(playableProcesses(scenario));
  let depth = 0;
  let tickBegan = 0;
  let tick = world.now;

  for (let input = nextInput(world); input; input = nextInput(world)) {
    // The clock moves only when the whole table has gone quiet.
    if (world.now > tick) [tick, tickBegan] = [world.now, depth];
    const ready = Math.max(tickBegan, sentAtDepth.get(input.serial) ?? 0);
    const done = Math.max(ready, busyUntil.get(input.process) ?? 0) + 1;
    const { envelopes } = applyMove(world, input, reactionTo(world, input));
    for (const { serial } of envelopes) sentAtDepth.set(serial, done);
    if (envelopes.length > 0) silent.delete(input.process);
    busyUntil.set(input.process, done);
    depth = Math.max(depth, done);
    if (world.moves + world.total > ENOUGH_TRAFFIC) {
      const { budget, processes } = world;
      const chain = budget / processes.length;
      return { moves: budget, traffic: 2 * budget, depth: chain, hasSilentSeat: false };
    }
  }
  const { moves, total } = world;
  return { moves, traffic: moves + total, depth, hasSilentSeat: silent.size > 0 };
}

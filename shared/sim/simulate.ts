import type { Algorithm } from '../model/algorithm';
import { pick, seededRandom } from '../model/random';
import type { Scenario } from '../model/scenario';
import { defaultInput, isOver, offeredTo } from './inputs';
import type { Result } from './result';
import { resultOf } from './result';
import type { PendingInput, World } from './state';
import { applyMove, createWorld, reactionTo } from './world';

/** Chooses the next input to answer. */
export type Order = (world: World) => PendingInput | undefined;

/** Any legal order can come up: a random busy process answers a random one of its offers. */
export function randomOrder(seed: number): Order {
  const random = seededRandom(seed);
  return (world) => {
    const busy = world.processes.filter(({ own, inbox }) => own.length + inbox.length > 0);
    const state = pick(random, busy);
    return state && pick(random, offeredTo(state));
  };
}

export function nextInput(world: World, order: Order = defaultInput): PendingInput | undefined {
  return isOver(world) ? undefined : order(world);
}

/** Plays a world to its end by the rules, keeping no record. */
export function playOut(world: World, order?: Order): World {
  for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
    applyMove(world, input, reactionTo(world, input));
  }
  return world;
}

export function simulate(algorithm: Algorithm, scenario: Scenario, order?: Order): Result {
  return resultOf(playOut(createWorld(algorithm, scenario), order));
}

import type { Algorithm } from '../model/algorithm';
import { pick, seededRandom } from '../model/random';
import type { Scenario } from '../model/scenario';
import { defaultOffer, isOver, offersTo } from './offers';
import type { Result } from './result';
import { resultOf } from './result';
import type { Offer, World } from './state';
import { applyMove, createWorld, reactionTo } from './world';

/** Chooses the next input to answer. */
export type Order = (world: World) => Offer | undefined;

/** Any legal order can come up: a random busy process answers a random one of its offers. */
export function randomOrder(seed: number): Order {
  const random = seededRandom(seed);
  return (world) => {
    const busy = world.processes.filter(({ own, inbox }) => own.length + inbox.length > 0);
    const state = pick(random, busy);
    return state && pick(random, offersTo(state));
  };
}

export function nextOffer(world: World, order: Order = defaultOffer): Offer | undefined {
  return isOver(world) ? undefined : order(world);
}

/** Plays a world to its end by the rules, keeping no record. */
export function playOut(world: World, order?: Order): World {
  for (let offer = nextOffer(world, order); offer; offer = nextOffer(world, order)) {
    applyMove(world, offer, reactionTo(world, offer));
  }
  return world;
}

export function simulate(algorithm: Algorithm, scenario: Scenario, order?: Order): Result {
  return resultOf(playOut(createWorld(algorithm, scenario), order));
}

import type { Move } from '../model/run-file';
import { inputName } from '../sim/offers';
import type { Order } from '../sim/simulate';
import { nextOffer } from '../sim/simulate';
import type { Offer, World } from '../sim/state';
import { reactionTo } from '../sim/world';
import { answerOf } from './judge';
import type { Run } from './run';
import { playMove } from './run';

/** The move that the rule makes of an offered input. */
export function botMove(world: World, offer: Offer): Move {
  return { process: offer.process, on: inputName(offer), ...answerOf(reactionTo(world, offer)) };
}

export function finishWithBots(run: Run, order?: Order): Run {
  const { world } = run;
  for (let offer = nextOffer(world, order); offer; offer = nextOffer(world, order)) {
    playMove(run, botMove(world, offer));
  }
  return run;
}

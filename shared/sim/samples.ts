import type { Algorithm } from '../model/algorithm';
import { hashToUnit } from '../model/random';
import type { Scenario } from '../model/scenario';
import { allOffered, defaultInput } from './inputs';
import { RunTooLarge } from './network';
import type { PlayedRun } from './search';
import { playInOrder } from './search';
import type { Order } from './simulate';
import { randomOrder } from './simulate';
import type { PendingInput } from './state';

/** Some links are always served before others, as almost never happens by even chance. */
function lopsidedOrder(seed: number): Order {
  const priority = (input: PendingInput): number =>
    hashToUnit(seed, input.process, input.type === 'message' ? input.from : input.process);
  return (world) =>
    allOffered(world).reduce((best, input) => (priority(input) > priority(best) ? input : best));
}

/** The default order first, and then even and lopsided random orders by turns. */
export function sampleOrder(index: number): Order {
  if (index === 0) return defaultInput;
  return index % 2 === 1 ? randomOrder(index) : lopsidedOrder(index);
}

/** Whole runs in seeded orders: `orders` of them, or as many as take `moves` in all. */
export function* sampleRuns(
  algorithm: Algorithm,
  scenario: Scenario,
  { orders, moves }: { orders: number; moves: number },
): Generator<PlayedRun> {
  let movesLeft = moves;
  try {
    for (let index = 0; index < orders; index += 1) {
      const order = sampleOrder(index);
      const run = playInOrder(algorithm, scenario, (world) =>
        movesLeft-- > 0 ? order(world) : undefined,
      );
      if (movesLeft < 0) return;
      yield run;
    }
  } catch (error) {
    if (!(error instanceof RunTooLarge)) throw error;
  }
}

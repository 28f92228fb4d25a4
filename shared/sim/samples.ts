import type { Algorithm } from '../model/algorithm';
import type { ProcessId } from '../model/message';
import { hashToUnit, seededRandom, shuffled } from '../model/random';
import type { Scenario } from '../model/scenario';
import { defaultInput } from './inputs';
import { RunTooLarge } from './network';
import type { PlayedRun } from './search';
import { playInOrder } from './search';
import type { Order } from './simulate';
import { playOut, randomOrder } from './simulate';
import type { PendingInput } from './state';
import { processOf } from './state';
import { createWorld } from './world';

/** Some processes and links are always served first, as almost never happens by even chance. */
function lopsidedOrder(seed: number): Order {
  let queue: ProcessId[] | undefined;
  const priority = (input: PendingInput): number =>
    input.type === 'message' ? hashToUnit(seed, input.process, input.from) : 0;
  return (world) => {
    queue ??= shuffled(seededRandom(seed), world.scenario.processes);
    for (const id of queue) {
      const { own, inbox } = processOf(world, id);
      if (own[0]) return own[0];
      // Of equals the first is kept, which is its sender's oldest.
      if (inbox[0])
        return inbox.reduce((best, input) => (priority(input) > priority(best) ? input : best));
    }
    return undefined;
  };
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
      const world = createWorld(algorithm, scenario);
      playOut(world, () => (movesLeft-- > 0 ? order(world) : undefined));
      if (movesLeft < 0) return;
      yield { world, moves: () => playInOrder(algorithm, scenario, sampleOrder(index)).moves() };
    }
  } catch (error) {
    if (!(error instanceof RunTooLarge)) throw error;
  }
}

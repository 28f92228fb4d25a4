import type { Answer, ProcessId } from '../../model/message';
import { outcomeOf } from '../../sim/result';
import { sampleOrder } from '../../sim/samples';
import type { Order } from '../../sim/simulate';
import { nextInput, playOut } from '../../sim/simulate';
import type { PendingInput, World } from '../../sim/state';
import { applyMove, cloneWorld, reactionTo } from '../../sim/world';
import { slipsAt } from '../slips';

/** Students play in any order, so a plan must work in each of these sampled ones. */
const ORDERS = [0, 1, 2];

/** A run is followed for this many moves for each pair of processes, and no further. */
const MOVES_FOR_EACH_PAIR = 8;

export function wentBad(world: World): boolean {
  return !['elected', 'unfinished'].includes(outcomeOf(world));
}

function endsBadly(world: World, order: Order): boolean {
  const most = world.moves + MOVES_FOR_EACH_PAIR * world.processes.length ** 2;
  const ended = playOut(world, () => (world.moves < most ? order(world) : undefined));
  return wentBad(ended);
}

function spoils(world: World, input: PendingInput, slip: Answer): boolean {
  return ORDERS.every((index) => {
    const next = cloneWorld(world);
    applyMove(next, input, reactionTo(next, input), slip);
    return endsBadly(next, sampleOrder(index));
  });
}

/** A wrong answer after which the election goes bad, though everyone keeps to the rules. */
export function spoilingAnswer(world: World, input: PendingInput): Answer | undefined {
  return slipsAt(world, input).find((slip) => spoils(world, input, slip));
}

/** The moments at which a seat moves, as a copy of the world is played on by the rules. */
function movesOf(given: World, seat: ProcessId, order: Order): [World, PendingInput][] {
  const world = cloneWorld(given);
  const moments: [World, PendingInput][] = [];
  for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
    if (input.process === seat) moments.push([cloneWorld(world), input]);
    applyMove(world, input, reactionTo(world, input));
  }
  return moments;
}

/** Whether the seat will get a chance to spoil the election, from here on. */
export function canStillSpoil(world: World, seat: ProcessId): boolean {
  return ORDERS.every((index) =>
    // Late moves are tried first: less is left to play, and less can mend the damage.
    movesOf(world, seat, sampleOrder(index))
      .reverse()
      .some((moment) => spoilingAnswer(...moment)),
  );
}

/** Some of the seat's moves, in the usual order, at which a wrong answer spoils the election. */
export function chancesOf(world: World, seat: ProcessId): [World, PendingInput][] {
  const moments = movesOf(world, seat, sampleOrder(0));
  const ruleOf = (moment: [World, PendingInput]): string => reactionTo(...moment).rule;
  // The latest move by each rule stands for the rest, which at a large table are many.
  const latest = new Map(moments.map((moment) => [ruleOf(moment), moment]));
  return [...latest.values()].filter((moment) => spoilingAnswer(...moment));
}

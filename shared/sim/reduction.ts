import { isInstant, mayHearFromNewSender } from './foresight';
import { allOffered, offeredTo } from './inputs';
import { receiverOf } from './network';
import type { PendingInput, ProcessState, World } from './state';
import { reactionTo } from './world';

/** Picks the moves to try from a state, in an order that is the same for all worlds with one key. */
export type Choices = (world: World) => PendingInput[];

function sorted(inputs: PendingInput[]): PendingInput[] {
  const sender = (input: PendingInput): number => (input.type === 'message' ? input.from : 0);
  return inputs.sort((a, b) => a.process - b.process || sender(a) - sender(b));
}

export const everyChoice: Choices = (world) => sorted(allOffered(world));

/** Whether `from` could put a new offer before `to` within this tick, by the network alone. */
function isOpenLink(world: World, from: ProcessState, to: ProcessState): boolean {
  if (!from.up || from === to || !isInstant(world, from.id, to.id)) return false;
  // A new message queues behind its sender's last.
  if (to.inbox.some((envelope) => envelope.from === from.id)) return false;
  return world.algorithm.topology !== 'ring' || receiverOf(world, from.id, 'next') === to.id;
}

/**
 * A message may be routine before its receiver's move and not after it, so the two don't commute.
 * What a routine message itself does is harmless: it only sets a timer.
 */
function maySetOffRoutine(world: World, state: ProcessState): boolean {
  if (!world.hasRoutine) return false;
  if (!world.processes.some(({ id }) => id !== state.id && isInstant(world, state.id, id)))
    return false;
  return (
    state.own.length > 1 ||
    offeredTo(state).some((input) => reactionTo(world, input).sends.length > 0)
  );
}

/** Until this process moves, nothing that the others do can change what it is offered. */
function isSettled(world: World, state: ProcessState): boolean {
  if (maySetOffRoutine(world, state)) return false;
  // Its own input comes before any message.
  if (state.own.length > 0) return true;
  if (!world.processes.some((other) => isOpenLink(world, other, state))) return true;
  return !mayHearFromNewSender(world, state);
}

/**
 * A partial-order reduction: the offers of one settled process, if there is one.
 *
 * The tick can't end before that process moves, and its move commutes with all that the others do
 * until then. So any run can be reordered to begin with one of these offers, and is then just as
 * long and ends in the same state. That keeps every outcome and every shortest run. A run that
 * never lets the process move only gets longer if it moves first, which keeps `endless`.
 */
export const enoughChoices: Choices = (world) => {
  const busy = world.processes
    .map((state) => ({ state, offers: offeredTo(state) }))
    .filter(({ offers }) => offers.length > 0)
    .sort((a, b) => a.offers.length - b.offers.length);
  const settled = busy.length > 1 && busy.find(({ state }) => isSettled(world, state));
  return settled ? sorted(settled.offers) : everyChoice(world);
};

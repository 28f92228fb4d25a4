import type { ProcessId } from '../model/message';
import type { InputName } from '../model/run-file';
import type { Offer, ProcessState, World } from './state';
import { processOf } from './state';

/** What a process may answer now: its oldest own input, or else each sender's oldest message. */
export function offersTo({ own, inbox }: ProcessState): Offer[] {
  if (own[0]) return [own[0]];
  const senders = new Set<ProcessId>();
  return inbox.filter(({ from }) => !senders.has(from) && senders.add(from));
}

export function allOffers(world: World): Offer[] {
  return world.processes.flatMap(offersTo);
}

/** The next input in the default order: offered starts and recoveries, then the oldest. */
export function defaultOffer(world: World): Offer | undefined {
  const opening = world.openings.find((own) => processOf(world, own.process).own[0] === own);
  if (opening) return opening;
  for (; world.oldest < world.arrivals.length; world.oldest += 1) {
    const offer = world.arrivals[world.oldest] as Offer;
    // The oldest input of all heads its own queue; one that doesn't has been answered or lost.
    const { own, inbox } = processOf(world, offer.process);
    if (offer === own[0] || offer === inbox[0]) return offer;
  }
  return undefined;
}

export function inputName(offer: Offer): InputName {
  return offer.type === 'message' ? { from: offer.from } : offer.type;
}

export function findOffer(state: ProcessState, on: InputName): Offer | undefined {
  const [own] = state.own;
  if (own) return own.type === on ? own : undefined;
  return typeof on === 'string' ? undefined : state.inbox.find(({ from }) => from === on.from);
}

export function isBudgetSpent(world: World): boolean {
  return world.moves >= world.budget;
}

/** No move can be made, until a teacher's step perhaps. */
export function isOver(world: World): boolean {
  return world.waiting === 0 || isBudgetSpent(world);
}

/*
 * A partial-order reduction. No timer rings and no tick ends while an input waits, and the moves of
 * different processes commute. So where every run can be reordered to begin with one of a few
 * offers, only those are tried. The reordered run is just as long, sends as much, and ends in the
 * same state at the same tick. A run that never takes one of them only gets longer if it takes one
 * first, which keeps `endless`.
 */
import type { Catalogue } from './catalogue';
import { commute } from './commuting';
import type { Outlook } from './foresight';
import { mayHappen } from './foresight';
import { allOffered, offeredTo } from './inputs';
import { isInstant, receiverOf } from './network';
import type { PendingInput, ProcessState, World } from './state';

/** Picks the moves to try from a state. */
export type Choices = (world: World, catalogue: Catalogue) => PendingInput[];

export const everyChoice: Choices = allOffered;

/** A process that has something to answer. */
interface Turn {
  world: World;
  catalogue: Catalogue;
  state: ProcessState;
  offers: PendingInput[];
}

type IsHeld = NonNullable<Outlook['isHeld']>;

const hasOwnInput = ({ own }: ProcessState): boolean => own.length > 0;

function othersThan({ world, state }: Turn): ProcessState[] {
  return world.processes.filter((other) => other !== state && other.up);
}

/** Whether, by the network alone, something new could reach the process within this tick. */
function isInReach({ world, state }: Turn, others: ProcessState[], isHeld: IsHeld): boolean {
  return others.some(
    ({ id: from }) =>
      isInstant(world, from, state.id) &&
      !isHeld({ from, process: state.id }) &&
      (world.algorithm.topology !== 'ring' || receiverOf(world, from, 'next') === state.id),
  );
}

/** Whether the process may read what is sought. Out of reach, its inbox is searched alone. */
function mayRead(turn: Turn, isHeld: IsHeld, isSought: Outlook['isSought']): boolean {
  const { catalogue, state } = turn;
  const others = othersThan(turn);
  const readers = isInReach(turn, others, isHeld) ? [state, ...others] : [state];
  if (readers.some(hasOwnInput)) return true;
  return mayHappen(catalogue, {
    readers,
    isHeld,
    isSought: (mind, letter) => mind.process === state.id && isSought(mind, letter),
  });
}

/**
 * Whatever the process might answer before this offer, it might just as well answer after it.
 * This does not hold where there is routine, which is answered the moment that it is offered.
 */
function canGoFirst(turn: Turn, offer: PendingInput): boolean {
  if (offer.type !== 'message') return true;
  const first = turn.catalogue.letterOf(offer);
  return !mayRead(
    turn,
    ({ from, process }) => from === first.from && process === first.process,
    (mind, letter) => !commute(turn.catalogue, mind, first, letter),
  );
}

/**
 * A message may be routine before its receiver's move and not after it, so it matters when it is
 * sent. What a routine message itself does is harmless: it only sets a timer.
 */
function maySetOffRoutine(turn: Turn): boolean {
  const { world, catalogue, state, offers } = turn;
  const readers = othersThan(turn);
  if (!readers.some(({ id }) => isInstant(world, state.id, id))) return false;
  // The next of its own inputs may be routine, and send.
  if (state.own.length > 1) return true;
  const supposed = offers.flatMap((offer) => catalogue.effectIn(world, offer).letters);
  if (supposed.length === 0) return false;
  if (readers.some(hasOwnInput)) return true;
  return mayHappen(catalogue, {
    readers,
    supposed,
    isSought: (mind, letter) =>
      supposed.includes(letter) && catalogue.effectOf(mind, letter).routine,
  });
}

/** Until this process moves, nothing that the others do can change what it is offered. */
function isSettled(turn: Turn): boolean {
  const { world, state } = turn;
  if (world.hasRoutine && maySetOffRoutine(turn)) return false;
  // Its own input comes before any message.
  if (hasOwnInput(state)) return true;
  // A new message queues behind its sender's last.
  const senders = new Set(state.inbox.map(({ from }) => from));
  const isHeld: IsHeld = ({ from, process }) => process === state.id && senders.has(from);
  return !mayRead(turn, isHeld, () => true);
}

/** One offer that can go first, or else those of one settled process, or else all. */
export const enoughChoices: Choices = (world, catalogue) => {
  if (world.waiting === 1) return allOffered(world);
  const turns = world.processes
    .filter(({ own, inbox }) => own.length + inbox.length > 0)
    .map((state): Turn => ({ world, catalogue, state, offers: offeredTo(state) }))
    .sort((a, b) => a.offers.length - b.offers.length);
  for (const turn of world.hasRoutine ? [] : turns) {
    const first = turn.offers.find((offer) => canGoFirst(turn, offer));
    if (first) return [first];
  }
  return (turns.length > 1 && turns.find(isSettled)?.offers) || allOffered(world);
};

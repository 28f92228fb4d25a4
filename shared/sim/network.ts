import { LIMITS } from '../model/limits';
import type { Address, Message, ProcessId } from '../model/message';
import { hashToUnit } from '../model/random';
import type { SlowLink } from '../model/scenario';
import type { Envelope, Link, World } from './state';
import { enqueue, processOf } from './state';

export class RunTooLarge extends Error {
  constructor() {
    super(`the run sends more than ${LIMITS.messagesInRun} messages, which is the limit`);
  }
}

const DRAW = { jitter: 0, loss: 1, duplication: 2 };

export function linkKey(world: World, from: ProcessId, to: ProcessId): number {
  const { positions } = world;
  return (positions.get(from) ?? 0) * positions.size + (positions.get(to) ?? 0);
}

function linkAt(world: World, key: number): Link {
  return world.links.get(key) ?? { delay: world.scenario.delay ?? 0, lastArrival: 0, used: 0 };
}

export function setLinkDelay(world: World, { from, to, delay }: SlowLink): void {
  const key = linkKey(world, from, to);
  let { lastArrival } = linkAt(world, key);
  for (const [tick, envelopes] of world.inFlight) {
    const used = envelopes.some((envelope) => envelope.from === from && envelope.process === to);
    if (used) lastArrival = Math.max(lastArrival, tick);
  }
  world.links.set(key, { ...linkAt(world, key), delay, lastArrival });
}

/** On a ring, the nearest process that way that is up: the sender itself, if it is alone. */
function receiverOf(world: World, from: ProcessId, to: Address): ProcessId {
  if (typeof to === 'number') return to;
  const size = world.processes.length;
  const stride = to === 'next' ? 1 : size - 1;
  const origin = world.positions.get(from) ?? 0;
  for (let hops = 1; hops < size; hops += 1) {
    const candidate = world.processes[(origin + hops * stride) % size];
    if (candidate?.up) return candidate.id;
  }
  return from;
}

/** Sends one message, and adds its envelope (two, if the network duplicates it) to `posted`. */
export function post(world: World, from: ProcessId, message: Message, posted: Envelope[]): void {
  if (world.total >= LIMITS.messagesInRun) throw new RunTooLarge();
  world.total += 1;
  world.messages[message.kind] = (world.messages[message.kind] ?? 0) + 1;

  const to = receiverOf(world, from, message.to);
  const key = linkKey(world, from, to);
  const { network } = world.scenario;

  function dispatch(jitter: number, noise?: Envelope['noise']): void {
    const link = linkAt(world, key);
    const arrivesAt = Math.max(world.now + link.delay + jitter, link.lastArrival);
    if (network || world.links.has(key)) {
      const lastArrival = noise === 'lost' ? link.lastArrival : arrivesAt;
      world.links.set(key, { delay: link.delay, lastArrival, used: link.used + 1 });
    }
    const envelope: Envelope = {
      type: 'message',
      serial: world.nextSerial++,
      process: to,
      from,
      message,
      sentAt: world.now,
      arrivesAt,
      noise,
    };
    posted.push(envelope);
    if (arrivesAt === world.now) arrive(world, envelope);
    else if (world.inFlight.has(arrivesAt)) world.inFlight.get(arrivesAt)?.push(envelope);
    else world.inFlight.set(arrivesAt, [envelope]);
  }

  if (!network) return dispatch(0);
  // Draws depend on the link's own history alone, so two algorithms meet the same network.
  const draw = (purpose: number): number =>
    hashToUnit(network.seed ?? 0, key, linkAt(world, key).used, purpose);
  const jitter = (): number => Math.floor(draw(DRAW.jitter) * ((network.jitter ?? 0) + 1));
  const lost = draw(DRAW.loss) < (network.loss ?? 0);
  const duplicated = !lost && draw(DRAW.duplication) < (network.duplication ?? 0);
  dispatch(jitter(), lost ? 'lost' : undefined);
  if (duplicated) dispatch(jitter(), 'duplicate');
}

export function arrive(world: World, envelope: Envelope): void {
  if (envelope.noise !== 'lost' && processOf(world, envelope.process).up) enqueue(world, envelope);
  else world.happenings?.push({ type: 'lost', serial: envelope.serial, tick: world.now });
}

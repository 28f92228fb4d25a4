import type { SlowLink } from '../model/fault';
import { LIMITS } from '../model/limits';
import type { Address, Message, ProcessId, Side } from '../model/message';
import { oppositeSide } from '../model/message';
import { hashToUnit } from '../model/random';
import type { Scenario } from '../model/scenario';
import type { Envelope, LinkState, World } from './state';
import { enqueue, processOf, sideOf } from './state';

export class RunTooLarge extends Error {
  constructor(what = 'the run sends') {
    super(`${what} more than ${LIMITS.messagesInRun} messages, which is the limit`);
  }
}

const DRAW = { jitter: 0, loss: 1, duplication: 2 };

export function linkKey(world: World, from: ProcessId, to: ProcessId): number {
  const { positions } = world;
  return (positions.get(from) ?? 0) * positions.size + (positions.get(to) ?? 0);
}

function linkAt(world: World, key: number): LinkState {
  return world.links.get(key) ?? { delay: world.scenario.delay ?? 0, lastArrival: 0, used: 0 };
}

export function isInstant(world: World, from: ProcessId, to: ProcessId): boolean {
  return linkAt(world, linkKey(world, from, to)).delay === 0;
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

export function longestDelay(world: World): number {
  const size = world.processes.length;
  // The key of a link from a process to itself is a multiple of `size + 1`.
  const delays = [...world.links]
    .filter(([key]) => key % (size + 1) > 0)
    .map(([, link]) => link.delay);
  if (delays.length < size * (size - 1)) delays.push(world.scenario.delay ?? 0);
  return delays.reduce((longest, delay) => Math.max(longest, delay), 0);
}

/** A seed alone makes no noise. */
export function isNoisy({ network }: Scenario): boolean {
  return Boolean(network?.jitter || network?.loss || network?.duplication);
}

/** On a ring, the side that a message comes from. */
export function sideOfArrival({ message: { to } }: Envelope): Side | undefined {
  return typeof to === 'number' ? undefined : oppositeSide(to);
}

/** Uses up one of the losses that are pending on a link, if there is one. */
function takeLoss(world: World, key: number): boolean {
  const index = world.losses.indexOf(key);
  if (index >= 0) world.losses = world.losses.filter((_key, position) => position !== index);
  return index >= 0;
}

/** On a ring, the nearest process that way that is up and in reach: the sender, if it is alone. */
export function receiverOf(world: World, from: ProcessId, to: Address): ProcessId {
  if (typeof to === 'number') return to;
  const size = world.processes.length;
  const stride = to === 'next' ? 1 : size - 1;
  const origin = world.positions.get(from) ?? 0;
  for (let hops = 1; hops < size; hops += 1) {
    const candidate = world.processes[(origin + hops * stride) % size];
    if (candidate?.up && sideOf(world, candidate.id) === sideOf(world, from)) return candidate.id;
  }
  return from;
}

/** Sends one message, and adds its envelope (two, if the network duplicates it) to `posted`. */
export function post(
  world: World,
  from: ProcessId,
  message: Message,
  posted: Envelope[],
  routine?: true,
): void {
  if (world.total >= LIMITS.messagesInRun) throw new RunTooLarge();
  world.total += 1;
  world.messages[message.kind] = (world.messages[message.kind] ?? 0) + 1;

  const to = receiverOf(world, from, message.to);
  const key = linkKey(world, from, to);
  const network = isNoisy(world.scenario) ? world.scenario.network : undefined;
  const doomed = takeLoss(world, key);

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
      routine,
    };
    posted.push(envelope);
    if (arrivesAt === world.now) arrive(world, envelope);
    else if (world.inFlight.has(arrivesAt)) world.inFlight.get(arrivesAt)?.push(envelope);
    else world.inFlight.set(arrivesAt, [envelope]);
  }

  if (!network) return dispatch(0, doomed ? 'lost' : undefined);
  // Draws depend on the link's own history alone, so two algorithms meet the same network.
  const draw = (purpose: number): number =>
    hashToUnit(network.seed ?? 0, key, linkAt(world, key).used, purpose);
  const jitter = (): number => Math.floor(draw(DRAW.jitter) * ((network.jitter ?? 0) + 1));
  const lost = doomed || draw(DRAW.loss) < (network.loss ?? 0);
  const duplicated = !lost && draw(DRAW.duplication) < (network.duplication ?? 0);
  dispatch(jitter(), lost ? 'lost' : undefined);
  if (duplicated) dispatch(jitter(), 'duplicate');
}

function whyLost(world: World, envelope: Envelope): 'crash' | 'partition' | 'network' | undefined {
  if (envelope.noise === 'lost') return 'network';
  if (!processOf(world, envelope.process).up) return 'crash';
  return sideOf(world, envelope.from) === sideOf(world, envelope.process) ? undefined : 'partition';
}

export function arrive(world: World, envelope: Envelope): void {
  const cause = whyLost(world, envelope);
  if (cause)
    world.happenings?.push({ type: 'lost', serial: envelope.serial, tick: world.now, cause });
  else enqueue(world, envelope);
}

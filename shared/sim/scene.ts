import type { Payload, ProcessId } from '../model/message';
import { payloadOf } from '../model/message';
import type { Envelope, World } from './state';

export interface SceneNode {
  id: ProcessId;
  down?: boolean;
  /** An input waits for it. */
  thinking?: boolean;
  /** Whom it names. */
  leader?: ProcessId | null;
  /** Keys of the algorithm's `phrases`. */
  states?: string[];
  /** The player's name. */
  name?: string;
  bot?: boolean;
}

export interface SceneArrow {
  /** Stable, so that a drawing animates only what is new. */
  serial: number;
  from: ProcessId;
  to: ProcessId;
  message: Payload;
  status: 'waiting' | 'in-flight' | 'lost' | 'ghost';
}

/** One moment of a network, ready to draw. */
export interface Scene {
  nodes: SceneNode[];
  arrows: SceneArrow[];
  clusters?: ProcessId[][];
}

/** More than this is a blur on any screen. */
const MOST_ARROWS = 60;

const bySerial = (a: Envelope, b: Envelope): number => a.serial - b.serial;

/** The last sent, of queues that are each in sending order. It reads only their ends. */
function newest(queues: readonly (readonly Envelope[])[]): Envelope[] {
  let found: Envelope[] = [];
  let cutOff = -1;
  // Later queues tend to hold later messages, so going backwards raises the cut-off soonest.
  for (let index = queues.length - 1; index >= 0; index -= 1) {
    const queue = queues[index] ?? [];
    if ((queue.at(-1)?.serial ?? -1) <= cutOff) continue;
    found = [...queue.slice(-MOST_ARROWS), ...found].sort(bySerial).slice(-MOST_ARROWS);
    cutOff = found.at(-MOST_ARROWS)?.serial ?? -1;
  }
  return found;
}

/** Where a ring message seems to go, to someone who doesn't know who is down. */
function apparentReceiver(world: World, { from, message: { to } }: Envelope): ProcessId {
  if (typeof to === 'number') return to;
  const { processes } = world.scenario;
  const position = processes.indexOf(from) + (to === 'next' ? 1 : -1);
  return processes.at(position % processes.length) ?? from;
}

/**
 * Shows the messages not yet answered, and the `latest` ones even if they were lost.
 * Without `reveal`, it leaves out who is down and what each process remembers.
 */
export function sceneOf(world: World, latest: readonly Envelope[], reveal: boolean): Scene {
  const statuses = new Map<Envelope, SceneArrow['status']>();
  const inboxes = world.processes.map(({ inbox }) => inbox);
  for (const envelope of newest([latest])) statuses.set(envelope, reveal ? 'lost' : 'waiting');
  for (const envelope of newest([...world.inFlight.values()])) statuses.set(envelope, 'in-flight');
  for (const envelope of newest(inboxes)) statuses.set(envelope, 'waiting');

  const arrows = [...statuses]
    .sort(([a], [b]) => bySerial(a, b))
    .slice(-MOST_ARROWS)
    .map(([envelope, status]) => ({
      serial: envelope.serial,
      from: envelope.from,
      to: reveal ? envelope.process : apparentReceiver(world, envelope),
      message: payloadOf(envelope.message),
      status,
    }));

  const nodes = world.processes.map(({ id, self, up, memory, leader, own, inbox }) => {
    const thinking = own.length + inbox.length > 0;
    if (!reveal) return { id, thinking };
    const { states } = world.algorithm.summarize(self, memory, leader);
    return { id, thinking, down: !up, leader, states };
  });
  return { nodes, arrows, clusters: world.scenario.clusters };
}

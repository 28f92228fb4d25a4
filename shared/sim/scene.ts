import type { Algorithm, Fact } from '../model/algorithm';
import { allSides } from '../model/fault';
import type { Payload, ProcessId, Side } from '../model/message';
import { payloadOf } from '../model/message';
import type { Scenario } from '../model/scenario';
import type { Edge, Topology } from '../model/topology';
import type { Envelope, ProcessState, World } from './state';
import { sidesOf } from './state';

export interface SceneNode {
  id: ProcessId;
  down?: boolean;
  /** An input waits for it. */
  thinking?: boolean;
  /** Whom it names. */
  leader?: ProcessId | null;
  /** Keys of the algorithm's `phrases`. */
  states?: string[];
  facts?: Fact[];
  term?: number;
  parent?: ProcessId;
  reach?: number;
  leadsCluster?: boolean;
  /** Where timers never rest: the share of its timer that is left, from 0 to 1. */
  timer?: number;
  /** It names itself, and so does a process of a later term. */
  stale?: boolean;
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
  /** On a ring, the way that it was sent. */
  side?: Side;
  /** Sent by the game, not by a move. */
  routine?: boolean;
}

/** One moment of a network, ready to draw. */
export interface Scene {
  nodes: SceneNode[];
  arrows: SceneArrow[];
  topology?: Topology;
  edges?: Edge[];
  clusters?: ProcessId[][];
  /** Every side, while the network is cut. */
  sides?: ProcessId[][];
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

function isThinking({ own, inbox }: ProcessState): boolean {
  return own.length + inbox.length > 0;
}

function timerLeft(world: World, { id, own }: ProcessState): number | undefined {
  if (!world.pulse) return undefined;
  if (own.some(({ type }) => type === 'timeout')) return 0;
  const timer = world.timers.find((candidate) => candidate.process === id);
  return timer && (timer.dueAt - world.now) / (timer.dueAt - timer.setAt);
}

/** A cluster's coordinator is no secret: the hall has seen it announce itself. */
function publicNode({ algorithm, scenario }: World, state: ProcessState): SceneNode {
  const { id, self, memory, leader } = state;
  const leadsCluster = scenario.clusters && algorithm.summarize(self, memory, leader).leadsCluster;
  return { id, thinking: isThinking(state), leadsCluster };
}

function revealedNodes(world: World): SceneNode[] {
  const nodes = world.processes.map((state): SceneNode => {
    const { id, self, up, memory, leader } = state;
    const summary = world.algorithm.summarize(self, memory, leader);
    const { states, facts, term, parent, reach, leadsCluster } = summary;
    const remembered = { states, facts, term, parent, reach, leadsCluster };
    const [thinking, timer] = [isThinking(state), timerLeft(world, state)];
    return { id, thinking, down: !up, leader, timer, ...remembered };
  });
  const leaders = nodes.filter(({ id, down, leader }) => leader === id && !down);
  const latest = Math.max(...leaders.map(({ term = 0 }) => term));
  for (const node of leaders) if ((node.term ?? 0) < latest) node.stale = true;
  return nodes;
}

/**
 * Shows the messages not yet answered, and the `latest` ones even if they were lost.
 * Without `reveal`, it leaves out who is down, any cut, and what each process remembers.
 */
export function sceneOf(world: World, latest: readonly Envelope[], reveal: boolean): Scene {
  // By serial, since `latest` may come from another playing of the same run.
  const statuses = new Map<number, [Envelope, SceneArrow['status']]>();
  function note(queues: (readonly Envelope[])[], status: SceneArrow['status']): void {
    for (const envelope of newest(queues)) statuses.set(envelope.serial, [envelope, status]);
  }
  const inboxes = world.processes.map(({ inbox }) => inbox);
  note([latest], reveal ? 'lost' : 'waiting');
  note([...world.inFlight.values()], 'in-flight');
  note(inboxes, 'waiting');

  const arrows = [...statuses.values()]
    .sort(([a], [b]) => bySerial(a, b))
    .slice(-MOST_ARROWS)
    .map(([envelope, status]) => ({
      serial: envelope.serial,
      from: envelope.from,
      to: reveal ? envelope.process : apparentReceiver(world, envelope),
      message: payloadOf(envelope.message),
      status,
      side: typeof envelope.message.to === 'number' ? undefined : envelope.message.to,
      routine: envelope.routine,
    }));

  const nodes = reveal
    ? revealedNodes(world)
    : world.processes.map((state) => publicNode(world, state));
  const { edges, clusters } = world.scenario;
  const sides = reveal && world.sides.size > 0 ? sidesOf(world) : undefined;
  return { nodes, arrows, topology: world.algorithm.topology, edges, clusters, sides };
}

/** For a hall, which has not been taught the names of what the processes remember. Terms stay. */
export function withoutMemory(scene: Scene): Scene {
  return { ...scene, nodes: scene.nodes.map((node) => ({ ...node, states: [], facts: [] })) };
}

/** A set-up before anything has happened, but for its first cut, which is hard to read in words. */
export function sceneAtFirst({ topology }: Algorithm, scenario: Scenario): Scene {
  const { processes, down = [], events = [], edges, clusters } = scenario;
  const nodes = processes.map((id) => ({ id, down: down.includes(id) }));
  const cut = events.find((event) => 'partition' in event);
  const sides = cut && allSides(cut.partition, processes);
  return { nodes, arrows: [], topology, edges, clusters, sides };
}

import type { Algorithm, Self } from '../model/algorithm';
import type { ReadFault } from '../model/fault';
import type { Pulse } from '../model/goal';
import type { Message, ProcessId } from '../model/message';
import type { Scenario, ScenarioEvent } from '../model/scenario';

interface Addressed {
  /** Unique in its world. A scenario event's is its position, and a timeout keeps its timer's. */
  readonly serial: number;
  /** The process that gets the input. */
  readonly process: ProcessId;
}

export interface Envelope extends Addressed {
  readonly type: 'message';
  readonly from: ProcessId;
  /** As sent: on a ring, `to` is a side, and `process` is who was there. */
  readonly message: Message;
  readonly sentAt: number;
  readonly arrivesAt: number;
  /** What the network did to it: by its noise, or by a `lose` fault. */
  readonly noise?: 'lost' | 'duplicate';
  /** Sent by a routine step. */
  readonly routine?: true;
}

export interface Timer extends Addressed {
  readonly type: 'timeout';
  readonly timer: string;
  readonly setAt: number;
  readonly dueAt: number;
}

export interface StartInput extends Addressed {
  readonly type: 'start' | 'recover';
}

/** An input. Never mutated, so worlds and records can share them. */
export type PendingInput = StartInput | Timer | Envelope;

export interface ProcessState {
  readonly id: ProcessId;
  readonly self: Self;
  up: boolean;
  memory: unknown;
  leader: ProcessId | null;
  /** The process's waiting starts, recoveries and timeouts, oldest first. */
  own: (StartInput | Timer)[];
  /** The process's waiting messages, in order of arrival. */
  inbox: Envelope[];
  sent: number;
  received: number;
}

export interface LinkState {
  readonly delay: number;
  /** A later message never overtakes this one. */
  readonly lastArrival: number;
  readonly used: number;
}

/** What an answer set in motion. */
export interface Produced {
  envelopes: Envelope[];
  timers: Timer[];
}

/** What took effect without being a move, for those who draw or explain a run. */
export type Happening = { tick: number } & (
  | Exclude<ReadFault, { type: 'start' }>
  | { type: 'lost'; serial: number; cause: 'crash' | 'partition' | 'network' }
  | { type: 'routine'; input: PendingInput; produced: Produced }
);

export interface World {
  readonly algorithm: Algorithm;
  readonly scenario: Scenario;
  readonly budget: number;
  readonly hasRoutine: boolean;
  readonly pulse: Pulse | undefined;
  /** The scenario's events, sorted. Those before `nextEvent` have happened. */
  readonly events: readonly ScenarioEvent[];
  nextEvent: number;
  now: number;
  /** The processes are in the scenario's order. */
  processes: ProcessState[];
  readonly positions: ReadonlyMap<ProcessId, number>;
  /** Only links that are slow or noisy have an entry; see `linkKey`. */
  links: Map<number, LinkState>;
  /** Who is cut off from side 0; see `sideOf`. Replaced, never changed, like `losses`. */
  sides: ReadonlyMap<ProcessId, number>;
  /** The `linkKey` of each message that is to be lost. */
  losses: readonly number[];
  /** Messages by their tick of arrival, in sending order. */
  inFlight: Map<number, Envelope[]>;
  /** Set, and not yet rung. */
  timers: Timer[];
  /** How many inputs wait, at all processes together. */
  waiting: number;
  /** The waiting starts and recoveries, oldest first. */
  starts: StartInput[];
  /** Inputs in order of arrival. Answered ones are skipped lazily by moving `oldest`. */
  arrivals: PendingInput[];
  oldest: number;
  nextSerial: number;
  moves: number;
  lastMoveAt: number;
  /** The tick of the latest fault, whether a scenario's or a teacher's. */
  lastFaultAt: number;
  total: number;
  messages: Record<string, number>;
  /** Filled only if present; its owner empties it. */
  happenings?: Happening[];
}

export function processOf(world: World, id: ProcessId): ProcessState {
  const state = world.processes[world.positions.get(id) ?? -1];
  if (!state) throw new Error(`There is no process ${id}`);
  return state;
}

export function liveIds(world: World): ProcessId[] {
  return world.processes.filter(({ up }) => up).map(({ id }) => id);
}

export function sideOf(world: World, id: ProcessId): number {
  return world.sides.get(id) ?? 0;
}

/** The processes of each side: one list, unless the network is cut. */
export function sidesOf(world: World): ProcessId[][] {
  const sides: ProcessId[][] = [];
  for (const { id } of world.processes) (sides[sideOf(world, id)] ??= []).push(id);
  return sides;
}

export function enqueue(world: World, input: PendingInput): void {
  const state = processOf(world, input.process);
  if (input.type === 'message') state.inbox.push(input);
  else state.own.push(input);
  if (input.type === 'start' || input.type === 'recover') world.starts.push(input);
  world.arrivals.push(input);
  world.waiting += 1;
}

export function dequeue(world: World, input: PendingInput): void {
  const state = processOf(world, input.process);
  remove(input.type === 'message' ? state.inbox : state.own, input);
  if (input.type === 'start' || input.type === 'recover') remove(world.starts, input);
  world.waiting -= 1;
}

function remove(offers: PendingInput[], input: PendingInput): void {
  const index = offers.indexOf(input);
  if (index < 0) throw new Error(`Input ${input.serial} is not waiting`);
  if (index === 0) offers.shift();
  else offers.splice(index, 1);
}

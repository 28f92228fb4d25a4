import type { Algorithm, Input, Reaction } from '../model/algorithm';
import type { Answer } from '../model/message';
import { hashToUnit } from '../model/random';
import type { Fault } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { budgetOf, timeoutsOf } from '../model/scenario';
import { cancelTimer, localTime, openTick, runClock, setTimer } from './clock';
import { happen } from './events';
import { post, setLinkDelay } from './network';
import type {
  Envelope,
  Happening,
  PendingInput,
  Opening,
  ProcessState,
  Timer,
  World,
} from './state';
import { dequeue, processOf } from './state';

/** What a move set in motion. */
export interface Produced {
  envelopes: Envelope[];
  timers: Timer[];
}

/** The processes before anything has happened. */
export function initialProcesses(algorithm: Algorithm, scenario: Scenario): ProcessState[] {
  const { processes, clusters, down = [] } = scenario;
  const timeouts = timeoutsOf(scenario);
  return processes.map((id) => {
    const self = { id, processes, timeouts, clusters };
    const { memory, leader } = algorithm.init(self);
    const up = !down.includes(id);
    return { id, self, up, memory, leader, own: [], inbox: [], sent: 0, received: 0 };
  });
}

/** Pass `happenings` to be told of crashes, recoveries and lost messages. */
export function createWorld(
  algorithm: Algorithm,
  scenario: Scenario,
  happenings?: Happening[],
): World {
  const events = [...(scenario.events ?? [])].sort((a, b) => a.at - b.at);
  const world: World = {
    algorithm,
    scenario,
    budget: budgetOf(scenario),
    events,
    nextEvent: 0,
    now: 0,
    processes: initialProcesses(algorithm, scenario),
    positions: new Map(scenario.processes.map((id, position) => [id, position])),
    links: new Map(),
    inFlight: new Map(),
    timers: [],
    waiting: 0,
    openings: [],
    arrivals: [],
    oldest: 0,
    nextSerial: events.length,
    moves: 0,
    lastMoveAt: 0,
    total: 0,
    messages: Object.fromEntries(algorithm.kinds.map(({ name }) => [name, 0])),
    happenings,
  };
  for (const link of scenario.slowLinks ?? []) setLinkDelay(world, link);
  openTick(world);
  runClock(world);
  return world;
}

function cloneProcess(state: ProcessState): ProcessState {
  const { id, self, up, memory, leader, own, inbox, sent, received } = state;
  return { id, self, up, memory, leader, own: own.slice(), inbox: inbox.slice(), sent, received };
}

/** Field by field: the exhaustive search clones for every move, and spreading is far slower. */
export function cloneWorld(world: World): World {
  const inFlight: World['inFlight'] = new Map();
  for (const [tick, envelopes] of world.inFlight) inFlight.set(tick, envelopes.slice());
  return {
    algorithm: world.algorithm,
    scenario: world.scenario,
    budget: world.budget,
    events: world.events,
    nextEvent: world.nextEvent,
    now: world.now,
    processes: world.processes.map(cloneProcess),
    positions: world.positions,
    links: new Map(world.links),
    inFlight,
    timers: world.timers.slice(),
    waiting: world.waiting,
    openings: world.openings.slice(),
    arrivals: world.arrivals.slice(world.oldest),
    oldest: 0,
    nextSerial: world.nextSerial,
    moves: world.moves,
    lastMoveAt: world.lastMoveAt,
    total: world.total,
    messages: { ...world.messages },
    happenings: undefined,
  };
}

function inputOf(world: World, input: PendingInput): Input {
  const time = localTime(world, input.process);
  const draw = hashToUnit(world.scenario.network?.seed ?? 0, input.process, world.now);
  switch (input.type) {
    case 'message':
      return { type: 'message', from: input.from, message: input.message, localTime: time, draw };
    case 'timeout':
      return { type: 'timeout', timer: input.timer, localTime: time, draw };
    default:
      return { type: input.type, localTime: time, draw };
  }
}

/** What the rule says to an offered input. Changes nothing. */
export function reactionTo(world: World, input: PendingInput): Reaction {
  const { self, memory } = processOf(world, input.process);
  return world.algorithm.react(self, memory, inputOf(world, input));
}

/**
 * Answers an offered input. Memory and timers follow the reaction; the messages and the leader
 * follow `answer`, which differs from it only when a player's mistake is let through.
 */
export function applyMove(
  world: World,
  input: PendingInput,
  reaction: Reaction,
  answer: Answer = reaction,
): Produced {
  const state = processOf(world, input.process);
  dequeue(world, input);
  if (input.type === 'message') state.received += 1;
  state.memory = reaction.memory;
  state.leader = answer.leader ?? state.leader;
  state.sent += answer.sends.length;

  const produced: Produced = { envelopes: [], timers: [] };
  for (const message of answer.sends) post(world, state.id, message, produced.envelopes);
  for (const [name, ticks] of Object.entries(reaction.timers ?? {})) {
    cancelTimer(world, state.id, name);
    if (ticks !== null) produced.timers.push(setTimer(world, state.id, name, ticks));
  }

  world.moves += 1;
  world.lastMoveAt = world.now;
  runClock(world);
  return produced;
}

/** Applies a teacher's step, and returns the input that it gave a process, if any. */
export function applyFault(world: World, fault: Fault): Opening | undefined {
  if ('slow' in fault) {
    setLinkDelay(world, fault.slow);
    return undefined;
  }
  const opening = happen(world, fault, world.nextSerial++);
  runClock(world);
  return opening;
}

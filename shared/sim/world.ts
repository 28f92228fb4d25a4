import type { Algorithm, Reaction } from '../model/algorithm';
import type { Fault } from '../model/fault';
import type { Answer } from '../model/message';
import type { Scenario } from '../model/scenario';
import { budgetOf } from '../model/scenario';
import { settingsOf } from '../model/settings';
import { neighboursIn } from '../model/topology';
import { applyAnswer } from './answers';
import { openTick, runClock } from './clock';
import { happen } from './events';
import { setLinkDelay } from './network';
import type { Happening, PendingInput, ProcessState, Produced, StartInput, World } from './state';
import { changeTimers } from './timers';

export { reactionTo } from './answers';

/** The processes before anything has happened. */
export function initialProcesses(algorithm: Algorithm, scenario: Scenario): ProcessState[] {
  const { processes, down = [], network } = scenario;
  const settings = settingsOf(algorithm.settings, scenario);
  return [...neighboursIn(scenario)].map(([id, neighbours]) => {
    const self = { id, processes, neighbours, settings, seed: network?.seed ?? 0 };
    const { memory, leader } = algorithm.init(self);
    const up = !down.includes(id);
    return { id, self, up, memory, leader, own: [], inbox: [], sent: 0, received: 0 };
  });
}

/** Pass `happenings` to be told of faults, lost messages and routine steps. */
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
    hasRoutine: Object.values(algorithm.rules).some((rule) => rule?.routine),
    pulse: algorithm.pulse?.(scenario.processes, settingsOf(algorithm.settings, scenario)),
    events,
    nextEvent: 0,
    now: 0,
    processes: initialProcesses(algorithm, scenario),
    positions: new Map(scenario.processes.map((id, position) => [id, position])),
    links: new Map(),
    sides: new Map(),
    losses: [],
    inFlight: new Map(),
    timers: [],
    waiting: 0,
    starts: [],
    arrivals: [],
    oldest: 0,
    nextSerial: events.length,
    moves: 0,
    lastMoveAt: 0,
    lastFaultAt: 0,
    total: 0,
    messages: Object.fromEntries(algorithm.kinds.map(({ name }) => [name, 0])),
    happenings,
  };
  for (const link of scenario.slowLinks ?? []) setLinkDelay(world, link);
  for (const { id, self, up } of world.processes) {
    if (up) changeTimers(world, id, algorithm.init(self).timers);
  }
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
    hasRoutine: world.hasRoutine,
    pulse: world.pulse,
    events: world.events,
    nextEvent: world.nextEvent,
    now: world.now,
    processes: world.processes.map(cloneProcess),
    positions: world.positions,
    links: new Map(world.links),
    sides: world.sides,
    losses: world.losses,
    inFlight,
    timers: world.timers.slice(),
    waiting: world.waiting,
    starts: world.starts.slice(),
    arrivals: world.arrivals.slice(world.oldest),
    oldest: 0,
    nextSerial: world.nextSerial,
    moves: world.moves,
    lastMoveAt: world.lastMoveAt,
    lastFaultAt: world.lastFaultAt,
    total: world.total,
    messages: { ...world.messages },
    happenings: undefined,
  };
}

/** Answers an offered input, by the rule unless another `answer` is given, and runs the clock. */
export function applyMove(
  world: World,
  input: PendingInput,
  reaction: Reaction,
  answer: Answer = reaction,
): Produced {
  const produced = applyAnswer(world, input, reaction, answer);
  world.moves += 1;
  world.lastMoveAt = world.now;
  runClock(world);
  return produced;
}

/** Applies a teacher's step, and returns the input that it gave a process, if any. */
export function applyFault(world: World, fault: Fault): StartInput | undefined {
  // Room logs refer to inputs by serial, and in format 1 a slow link takes none.
  const input = happen(world, fault, 'slow' in fault ? -1 : world.nextSerial++);
  runClock(world);
  return input;
}

import { Catalogue } from './catalogue';
import { isBudgetSpent } from './inputs';
import { linkKey } from './network';
import type { Choices } from './reduction';
import type { PendingInput, World } from './state';
import { stateKeyMaker } from './state-key';
import { applyMove, cloneWorld } from './world';

/** States are numbered in the order found, breadth first; 0 is the beginning. */
export interface StateGraph {
  /** For each state, where each of the moves that were tried leads. */
  successors: number[][];
  /** For each state, the `moveKey` of each of those moves. */
  moves: number[][];
  /** For each state, the one before it on a shortest run. */
  parents: number[];
  /** The states in which no input waits. */
  finished: Set<number>;
  /** Some state was not played on from, since no run gets there with a move to spare. */
  metBudget: boolean;
  complete: boolean;
}

export interface Exploration {
  choices: Choices;
  /** Whether states that differ only in their tick are to be told apart. */
  withAbsoluteTime: boolean;
  /** A state that is large, or takes long to look ahead from, counts as several. */
  maxStates: number;
  /** Told of the beginning and of where each move leads. The world may change afterwards. */
  onReach(state: number, world: World): void;
  /** Told how many states have been found so far. */
  onProgress?: (states: number) => void;
}

/** A state with this many processes and messages takes about as long as this many look-ups. */
const USUAL_STATE = { size: 16, lookUps: 50 };

const PROGRESS_EVERY = 1_000;

/** Tells an input from the others that are offered with it. */
export function moveKey(world: World, input: PendingInput): number {
  return linkKey(world, input.type === 'message' ? input.from : input.process, input.process);
}

function weightOf(world: World): number {
  let size = world.processes.length + world.waiting + world.timers.length + world.links.size;
  for (const envelopes of world.inFlight.values()) size += envelopes.length;
  return Math.max(1, size / USUAL_STATE.size);
}

/** A state that is yet to be played on from. Siblings wait as one parent, for worlds are large. */
interface Unexplored {
  state: number;
  from: World;
  move?: PendingInput;
}

/** Makes every chosen move from every state, until none is new or `maxStates` is reached. */
export function explore(beginning: World, exploration: Exploration): StateGraph {
  const { choices, withAbsoluteTime, maxStates, onReach, onProgress } = exploration;
  const graph: StateGraph = {
    successors: [],
    moves: [],
    parents: [],
    finished: new Set(),
    metBudget: false,
    complete: false,
  };
  const keyOf = stateKeyMaker(withAbsoluteTime);
  const numbers = new Map<string, number>();
  const catalogues = new Map<number, Catalogue>();
  let frontier: Unexplored[] = [];
  let weight = 0;

  /** The network changes only with an event, and so at most once a tick. */
  function catalogueFor(world: World): Catalogue {
    const period = withAbsoluteTime ? world.now : world.nextEvent;
    const catalogue = catalogues.get(period) ?? new Catalogue(world);
    catalogues.set(period, catalogue);
    return catalogue;
  }

  function play(world: World, input: PendingInput): World {
    applyMove(world, input, catalogueFor(world).effectIn(world, input).reaction);
    return world;
  }

  function reach(world: World, parent: number, from = world, move?: PendingInput): number {
    const key = keyOf(world);
    const state = numbers.get(key) ?? numbers.size;
    weight += weightOf(world);
    onReach(state, world);
    if (state < numbers.size) return state;
    numbers.set(key, state);
    graph.parents.push(parent);
    if (world.waiting === 0) graph.finished.add(state);
    else if (isBudgetSpent(world)) graph.metBudget = true;
    else frontier.push({ state, from, move });
    if (numbers.size % PROGRESS_EVERY === 0) onProgress?.(numbers.size);
    return state;
  }

  function expand({ state, from, move }: Unexplored): void {
    const world = move ? play(cloneWorld(from), move) : from;
    const catalogue = catalogueFor(world);
    const workBefore = catalogue.work;
    const inputs = choices(world, catalogue);
    graph.moves[state] = inputs.map((input) => moveKey(world, input));
    graph.successors[state] = inputs.map((input) =>
      inputs.length === 1
        ? reach(play(world, input), state)
        : reach(play(cloneWorld(world), input), state, world, input),
    );
    weight += (catalogue.work - workBefore) / USUAL_STATE.lookUps;
  }

  reach(beginning, -1);
  while (frontier.length > 0) {
    const level = frontier.reverse();
    frontier = [];
    // Popping lets go of each world as soon as it has been expanded.
    for (let entry = level.pop(); entry; entry = level.pop()) {
      if (weight >= maxStates) return graph;
      expand(entry);
    }
  }
  return { ...graph, complete: true };
}

/** For each state, the most moves known to be possible from it: Infinity if it reaches a cycle. */
export function longestRuns({ successors, parents, finished }: StateGraph): number[] {
  const longest: number[] = new Array<number>(parents.length);
  const path = [0];
  for (let state = path.at(-1); state !== undefined; state = path.at(-1)) {
    // While a state is on the path it counts as endless, for meeting it again closes a cycle.
    longest[state] = Infinity;
    const next = successors[state] ?? [];
    const unseen = next.find((successor) => longest[successor] === undefined);
    if (unseen !== undefined) {
      path.push(unseen);
      continue;
    }
    const onward = next.reduce((most, successor) => Math.max(most, longest[successor] ?? 0), 0);
    longest[state] = finished.has(state) ? 0 : 1 + onward;
    path.pop();
  }
  return longest;
}

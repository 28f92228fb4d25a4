import { isOver } from './inputs';
import type { Choices } from './reduction';
import type { PendingInput, World } from './state';
import { applyMove, cloneWorld, reactionTo } from './world';

/** States are numbered in the order found, breadth first; 0 is the beginning. */
export interface StateGraph {
  /** For each state, where each of its `choices` leads. */
  successors: number[][];
  /** For each state, the one before it on a shortest run. */
  parents: number[];
  /** The states in which no input waits. */
  finished: Set<number>;
  /** For each sort of finished run, the nearest state that is one. */
  endings: Map<string, number>;
  complete: boolean;
}

export interface Exploration {
  keyOf: (world: World) => string;
  choices: Choices;
  /** Equal for the finished runs that count as one sort. */
  endingOf: (world: World) => string;
  maxStates: number;
  /** Told how many states have been found so far. */
  onProgress?: (states: number) => void;
}

/** A state with more processes and messages than this counts as several towards the limit. */
const USUAL_STATE_SIZE = 40;

const PROGRESS_EVERY = 1_000;

function weightOf(world: World): number {
  let size = world.processes.length + world.waiting + world.links.size;
  for (const envelopes of world.inFlight.values()) size += envelopes.length;
  return Math.max(1, size / USUAL_STATE_SIZE);
}

function after(world: World, input: PendingInput): World {
  const next = cloneWorld(world);
  applyMove(next, input, reactionTo(next, input));
  return next;
}

/** Makes every chosen move from every state, until none is new or `maxStates` is reached. */
export function explore(beginning: World, exploration: Exploration): StateGraph {
  const { keyOf, choices, endingOf, maxStates, onProgress } = exploration;
  const graph: StateGraph = {
    successors: [],
    parents: [],
    finished: new Set(),
    endings: new Map(),
    complete: false,
  };
  const numbers = new Map<string, number>();
  // A state waits as its parent and a move, for siblings share a parent and worlds are large.
  let frontier: { state: number; from: World; move?: PendingInput }[] = [];
  let weight = 0;

  function add(
    world: World,
    key: string,
    parent: number,
    from: World,
    move?: PendingInput,
  ): number {
    const state = numbers.size;
    numbers.set(key, state);
    graph.parents.push(parent);
    graph.successors.push([]);
    weight += weightOf(world);
    if (!isOver(world)) frontier.push({ state, from, move });
    if (world.waiting === 0) {
      graph.finished.add(state);
      const ending = endingOf(world);
      if (!graph.endings.has(ending)) graph.endings.set(ending, state);
    }
    if (numbers.size % PROGRESS_EVERY === 0) onProgress?.(numbers.size);
    return state;
  }

  add(beginning, keyOf(beginning), -1, beginning);
  while (frontier.length > 0) {
    const level = frontier.reverse();
    frontier = [];
    // Popping lets go of each world as soon as it has been expanded.
    for (let entry = level.pop(); entry; entry = level.pop()) {
      const { state, from, move } = entry;
      const world = move ? after(from, move) : from;
      for (const input of choices(world)) {
        const next = after(world, input);
        const key = keyOf(next);
        const known = numbers.get(key);
        if (known === undefined && weight >= maxStates) return graph;
        graph.successors[state]?.push(known ?? add(next, key, state, world, input));
      }
    }
  }
  return { ...graph, complete: true };
}

/** For each state, the most moves known to be possible from it: Infinity if it reaches a cycle. */
export function longestRuns({ successors, finished }: StateGraph): number[] {
  const longest: number[] = new Array<number>(successors.length);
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

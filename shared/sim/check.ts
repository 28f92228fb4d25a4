import type { Algorithm } from '../model/algorithm';
import type { Move } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { budgetOf } from '../model/scenario';
import { RunTooLarge } from './network';
import { defaultInput, inputName } from './inputs';
import type { Outcome } from './result';
import { outcomeOf } from './result';
import type { Order } from './simulate';
import { nextInput, randomOrder } from './simulate';
import type { StateGraph } from './state-graph';
import { choices, explore, longestRuns } from './state-graph';
import { stateKeyMaker } from './state-key';
import { ReadsTheClock, timeless } from './timeless';
import { applyMove, createWorld, reactionTo } from './world';

const DEFAULT_MAX_STATES = 400_000;

/** When the search is cut short, whole runs are played as well, within these bounds. */
const SAMPLED_RUNS = 20;
const SAMPLED_MOVES = 100_000;

export interface CheckOptions {
  maxStates?: number;
  /** Told how many states have been found so far. */
  onProgress?: (states: number) => void;
}

export interface CheckResult {
  /** Sorted. Every one is possible; others may be too, unless the search is `complete`. */
  outcomes: Outcome[];
  complete: boolean;
  states: number;
  /** A run to each outcome, and a shortest one if the search is `complete`. */
  shortest: Partial<Record<Outcome, Move[]>>;
}

/** States that differ only in their tick are one state, unless the tick can change what follows. */
function graphOf(algorithm: Algorithm, scenario: Scenario, options: CheckOptions): StateGraph {
  const { maxStates = DEFAULT_MAX_STATES, onProgress } = options;
  const search = (searched: Algorithm, absolute: boolean): StateGraph =>
    explore(createWorld(searched, scenario), stateKeyMaker(absolute), maxStates, onProgress);
  try {
    if (scenario.horizon === undefined) return search(timeless(algorithm), false);
  } catch (error) {
    if (!(error instanceof ReadsTheClock)) throw error;
  }
  return search(algorithm, true);
}

/** Follows the graph from the beginning, going wherever `onward` says. */
function orderAlong(graph: StateGraph, onward: (successors: number[]) => number): Order {
  let state = 0;
  return (world) => {
    const successors = graph.successors[state] ?? [];
    const choice = onward(successors);
    state = successors[choice] ?? -1;
    return choices(world)[choice];
  };
}

function shortestOrderTo(graph: StateGraph, ending: number): Order {
  const path: number[] = [];
  for (let state = ending; state > 0; state = graph.parents[state] ?? 0) path.push(state);
  return orderAlong(graph, (successors) => successors.indexOf(path.pop() ?? -1));
}

/** An order in which inputs still wait when the budget is spent: round a cycle, or just too long. */
function endlessOrder(graph: StateGraph, budget: number): Order | undefined {
  const longest = longestRuns(graph);
  const outlasts = (state: number, moves: number): boolean => (longest[state] ?? 0) > moves;
  if (!outlasts(0, budget)) return undefined;
  let movesLeft = budget;
  return orderAlong(graph, (successors) => {
    movesLeft -= 1;
    return successors.findIndex((state) => outlasts(state, movesLeft));
  });
}

function play(algorithm: Algorithm, scenario: Scenario, order: Order): [Outcome, Move[]] {
  const world = createWorld(algorithm, scenario);
  const moves: Move[] = [];
  for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
    const reaction = reactionTo(world, input);
    const { sends, leader } = reaction;
    const move = { process: input.process, on: inputName(input), sends };
    moves.push(leader === undefined ? move : { ...move, leader });
    applyMove(world, input, reaction);
  }
  return [outcomeOf(world), moves];
}

/** Tries every legal order of a scenario, with every answer given by the rule. */
export function check(
  algorithm: Algorithm,
  scenario: Scenario,
  options: CheckOptions = {},
): CheckResult {
  const graph = graphOf(algorithm, scenario, options);
  const shortest: CheckResult['shortest'] = {};

  function record(order: Order): void {
    const [outcome, moves] = play(algorithm, scenario, order);
    const shorter = moves.length < (shortest[outcome]?.length ?? Infinity);
    if (shorter && outcome !== 'unfinished') shortest[outcome] = moves;
  }

  for (const ending of graph.endings.values()) record(shortestOrderTo(graph, ending));
  const endless = endlessOrder(graph, budgetOf(scenario));
  if (endless) record(endless);

  // A search that was cut short has seen only the first moves, and perhaps no ending at all.
  if (!graph.complete) {
    let movesLeft = SAMPLED_MOVES;
    try {
      for (let seed = 0; seed < SAMPLED_RUNS && movesLeft > 0; seed += 1) {
        const order = seed === 0 ? defaultInput : randomOrder(seed);
        record((world) => (movesLeft-- > 0 ? order(world) : undefined));
      }
    } catch (error) {
      if (!(error instanceof RunTooLarge)) throw error;
    }
  }

  const outcomes = (Object.keys(shortest) as Outcome[]).sort();
  return { outcomes, complete: graph.complete, states: graph.parents.length, shortest };
}

import type { Algorithm } from '../model/algorithm';
import type { Move } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { budgetOf } from '../model/scenario';
import { inputName } from './inputs';
import type { Choices } from './reduction';
import { enoughChoices } from './reduction';
import { agreedLeader, outcomeOf } from './result';
import type { Order } from './simulate';
import { nextInput } from './simulate';
import type { World } from './state';
import type { StateGraph } from './state-graph';
import { explore, longestRuns } from './state-graph';
import { stateKeyMaker } from './state-key';
import { ReadsTheClock, timeless } from './timeless';
import { applyMove, createWorld, reactionTo } from './world';

export interface SearchOptions {
  maxStates: number;
  /** Told how many states have been found so far. */
  onProgress?: (states: number) => void;
  /** The default leaves out orders that can make no difference. */
  choices?: Choices;
  /** Figures of a run so far, by which states and endings are told apart too. */
  tally?: (world: World) => string;
}

/** A run by the rules, and where it led. */
export interface PlayedRun {
  world: World;
  /** Few runs are ever shown, so they may be written down only on demand. */
  moves(): Move[];
}

export interface Search {
  /** A shortest run to each outcome, leader and tally that was found. */
  runs: PlayedRun[];
  complete: boolean;
  states: number;
}

export function playInOrder(algorithm: Algorithm, scenario: Scenario, order?: Order): PlayedRun {
  const world = createWorld(algorithm, scenario);
  const moves: Move[] = [];
  for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
    const reaction = reactionTo(world, input);
    const { sends, leader } = reaction;
    const move = { process: input.process, on: inputName(input), sends };
    moves.push(leader === undefined ? move : { ...move, leader });
    applyMove(world, input, reaction);
  }
  return { world, moves: () => moves };
}

/** States that differ only in their tick are one state, unless the tick can change what follows. */
function graphOf(algorithm: Algorithm, scenario: Scenario, options: SearchOptions): StateGraph {
  const { maxStates, onProgress, choices = enoughChoices, tally = () => '' } = options;
  const endingOf = (world: World): string =>
    `${outcomeOf(world)} ${agreedLeader(world)} ${tally(world)}`;

  function graphFor(searched: Algorithm, withAbsoluteTime: boolean): StateGraph {
    const stateKey = stateKeyMaker(withAbsoluteTime);
    const keyOf = (world: World): string => `${tally(world)}|${stateKey(world)}`;
    const beginning = createWorld(searched, scenario);
    return explore(beginning, { keyOf, choices, endingOf, maxStates, onProgress });
  }

  try {
    if (scenario.horizon === undefined) return graphFor(timeless(algorithm), false);
  } catch (error) {
    if (!(error instanceof ReadsTheClock)) throw error;
  }
  return graphFor(algorithm, true);
}

/** Given where each choice leads, says which to take. */
type Route = (successors: number[]) => number;

function orderAlong(graph: StateGraph, choices: Choices, route: Route): Order {
  let state = 0;
  return (world) => {
    const successors = graph.successors[state] ?? [];
    const choice = route(successors);
    state = successors[choice] ?? -1;
    return choices(world)[choice];
  };
}

function shortestRouteTo(graph: StateGraph, ending: number): Route {
  const path: number[] = [];
  for (let state = ending; state > 0; state = graph.parents[state] ?? 0) path.push(state);
  return (successors) => successors.indexOf(path.pop() ?? -1);
}

/** A route on which inputs still wait when the budget is spent: round a cycle, or just too long. */
function endlessRoute(graph: StateGraph, budget: number): Route | undefined {
  const longest = longestRuns(graph);
  const outlasts = (state: number, moves: number): boolean => (longest[state] ?? 0) > moves;
  if (!outlasts(0, budget)) return undefined;
  let movesLeft = budget;
  return (successors) => {
    movesLeft -= 1;
    return successors.findIndex((state) => outlasts(state, movesLeft));
  };
}

/** Finds how a scenario can end, over every legal order, with every answer given by the rule. */
export function search(algorithm: Algorithm, scenario: Scenario, options: SearchOptions): Search {
  const graph = graphOf(algorithm, scenario, options);
  const routes = [...graph.endings.values()].map((ending) => shortestRouteTo(graph, ending));
  const endless = endlessRoute(graph, budgetOf(scenario));
  if (endless) routes.push(endless);
  const runs = routes.map((route) =>
    playInOrder(algorithm, scenario, orderAlong(graph, options.choices ?? enoughChoices, route)),
  );
  return { runs, complete: graph.complete, states: graph.parents.length };
}

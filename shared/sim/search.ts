import type { Algorithm } from '../model/algorithm';
import type { Move } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { budgetOf } from '../model/scenario';
import { allOffered, inputName } from './inputs';
import type { Choices } from './reduction';
import { enoughChoices } from './reduction';
import { agreedLeader, isCutOff, outcomeOf } from './result';
import type { Order } from './simulate';
import { nextInput } from './simulate';
import type { World } from './state';
import type { StateGraph } from './state-graph';
import { explore, longestRuns, moveKey } from './state-graph';
import type { Tally } from './tallies';
import { Tallies } from './tallies';
import { ReadsTheClock, timeless } from './timeless';
import { applyMove, createWorld, reactionTo } from './world';

export interface SearchOptions {
  /** A state that is large, or takes long to look ahead from, counts as several. */
  maxStates: number;
  /** Told how many states have been found so far. */
  onProgress?: (states: number) => void;
  /** The default leaves out orders that can make no difference. */
  choices?: Choices;
}

/** A run by the rules, and where it led. */
export interface PlayedRun {
  world: World;
  /** Few runs are ever shown, so they may be written down only on demand. */
  moves(): Move[];
}

export interface Search {
  /** A shortest run to each outcome and leader that was found, both cut off and not. */
  runs: PlayedRun[];
  /** The figures that every order ends with. None, unless it is complete and no run is endless. */
  agreed: Partial<Record<Tally, number>>;
  /** A larger budget might give other outcomes: `endless` may stand for a run that is only long. */
  dependsOnBudget: boolean;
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

interface Survey {
  graph: StateGraph;
  tallies: Tallies;
  /** For each sort of finished run, the nearest state that is one. */
  nearest: Map<string, number>;
}

/** States that differ only in their tick are one state, unless the tick can change what follows. */
function survey(algorithm: Algorithm, scenario: Scenario, options: SearchOptions): Survey {
  const { choices = enoughChoices } = options;

  function surveyWith(searched: Algorithm, withAbsoluteTime: boolean): Survey {
    const tallies = new Tallies();
    const nearest: Survey['nearest'] = new Map();
    function onReach(state: number, world: World): void {
      tallies.note(state, world);
      if (world.waiting > 0) return;
      const sort = `${outcomeOf(world)} ${agreedLeader(world)} ${isCutOff(world)}`;
      if (!nearest.has(sort)) nearest.set(sort, state);
    }
    const beginning = createWorld(searched, scenario);
    const graph = explore(beginning, { ...options, choices, withAbsoluteTime, onReach });
    return { graph, tallies, nearest };
  }

  try {
    if (scenario.horizon === undefined) return surveyWith(timeless(algorithm), false);
  } catch (error) {
    if (!(error instanceof ReadsTheClock)) throw error;
  }
  return surveyWith(algorithm, true);
}

/** Given where each choice leads, says which to take. */
type Route = (successors: number[]) => number;

function orderAlong(graph: StateGraph, route: Route): Order {
  let state = 0;
  return (world) => {
    const successors = graph.successors[state] ?? [];
    const choice = route(successors);
    const move = graph.moves[state]?.[choice];
    state = successors[choice] ?? -1;
    return allOffered(world).find((input) => moveKey(world, input) === move);
  };
}

function shortestRouteTo(graph: StateGraph, end: number): Route {
  const path: number[] = [];
  for (let state = end; state > 0; state = graph.parents[state] ?? 0) path.push(state);
  return (successors) => successors.indexOf(path.pop() ?? -1);
}

/** A route on which inputs still wait when the budget is spent: round a cycle, or just too long. */
function endlessRoute(longest: readonly number[], budget: number): Route {
  let movesLeft = budget;
  return (successors) => {
    movesLeft -= 1;
    return successors.findIndex((state) => (longest[state] ?? 0) > movesLeft);
  };
}

/** Finds how a scenario can end, over every legal order, with every answer given by the rule. */
export function search(algorithm: Algorithm, scenario: Scenario, options: SearchOptions): Search {
  const { graph, tallies, nearest } = survey(algorithm, scenario, options);
  const longest = longestRuns(graph);
  const [mostMoves = 0] = longest;
  const budget = budgetOf(scenario);
  const endless = mostMoves > budget;
  const routes = [...nearest.values()].map((end) => shortestRouteTo(graph, end));
  if (endless) routes.push(endlessRoute(longest, budget));
  return {
    runs: routes.map((route) => playInOrder(algorithm, scenario, orderAlong(graph, route))),
    agreed: graph.complete && !endless ? tallies.agreed() : {},
    dependsOnBudget: graph.metBudget || (endless && mostMoves < Infinity),
    complete: graph.complete,
    states: graph.parents.length,
  };
}

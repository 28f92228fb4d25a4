import type { Algorithm, Reaction } from '../model/algorithm';
import type { Scenario } from '../model/scenario';
import type { Result } from '../sim/result';
import { resultOf } from '../sim/result';
import { nextInput } from '../sim/simulate';
import type { PendingInput } from '../sim/state';
import { processOf } from '../sim/state';
import { applyMove, createWorld, reactionTo } from '../sim/world';

export interface TracedMove extends Pick<Reaction, 'rule' | 'sends'> {
  tick: number;
  input: PendingInput;
}

/** What the metrics read of a run: much lighter than a refereed `Run`. */
export interface Trace {
  scenario: Scenario;
  result: Result;
  moves: TracedMove[];
  /** The last tick at which a process changed whom it names. */
  settledAt: number;
}

export function traceOf(algorithm: Algorithm, scenario: Scenario): Trace {
  const world = createWorld(algorithm, scenario);
  const moves: TracedMove[] = [];
  let settledAt = 0;
  for (let input = nextInput(world); input; input = nextInput(world)) {
    const reaction = reactionTo(world, input);
    const { rule, sends, leader } = reaction;
    moves.push({ tick: world.now, input, rule, sends });
    if (leader !== undefined && leader !== processOf(world, input.process).leader) {
      settledAt = world.now;
    }
    applyMove(world, input, reaction);
  }
  return { scenario, result: resultOf(world), moves, settledAt };
}

import type { Move } from '../model/run-file';
import { inputName } from '../sim/inputs';
import type { Order } from '../sim/simulate';
import { nextInput } from '../sim/simulate';
import type { PendingInput, World } from '../sim/state';
import { reactionTo } from '../sim/world';
import { answerOf } from './judge';
import type { Run } from './run';
import { playMove } from './run';

/** The move that the rule makes of an offered input. */
export function botMove(world: World, input: PendingInput): Move {
  return { process: input.process, on: inputName(input), ...answerOf(reactionTo(world, input)) };
}

export function finishWithBots(run: Run, order?: Order): Run {
  const { world } = run;
  for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
    playMove(run, botMove(world, input));
  }
  return run;
}

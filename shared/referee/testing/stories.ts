import { algorithmNamed } from '../../algorithms';
import { nextInput } from '../../sim/simulate';
import { starting } from '../../sim/testing/scenarios';
import { botMove } from '../bots';
import { playFault, playMove, startRun } from '../run';

/**
 * Plays a scenario to its end. `slip` may return a wrong answer for a move, which in guided mode
 * is then put right. `faults` are a teacher's steps, keyed by the number of moves before them.
 */
export function playStory(scenario, { mode = 'consequences', slip, faults = {}, order } = {}) {
  const run = startRun(algorithmNamed(scenario.algorithm), scenario, mode);
  for (;;) {
    for (const fault of faults[run.world.moves] ?? []) playFault(run, fault);
    const input = nextInput(run.world, order);
    if (!input) return run;
    const right = botMove(run.world, input);
    if (!playMove(run, slip?.(right, input, run.world.moves) ?? right).applied)
      playMove(run, right);
  }
}

/** Changes the answer to the move of that number, counted from 1. */
export function atMove(number, change) {
  return (right, _offer, moves) => (moves + 1 === number ? { ...right, ...change } : right);
}

export const FIVE_IS_DOWN = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4, 5],
  down: [5],
  events: starting(2),
};

/** P4 does not answer P3's Election, so both announce themselves. */
export function forgottenOk(mode = 'consequences') {
  const slip = (right) =>
    right.process === 4 && right.on.from === 3 ? { ...right, sends: [] } : right;
  return playStory(FIVE_IS_DOWN, { mode, slip });
}

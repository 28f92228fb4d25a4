import type { Algorithm } from '../../model/algorithm';
import type { Fault } from '../../model/fault';
import { readFault } from '../../model/fault';
import { botMove } from '../../referee/bots';
import type { Run } from '../../referee/run';
import { playFault, playMove, startRun } from '../../referee/run';
import { findOffered, isBudgetSpent } from '../../sim/inputs';
import { nextInput } from '../../sim/simulate';
import type { Envelope } from '../../sim/state';
import { processOf } from '../../sim/state';
import { deliveryOf, linkFault, openFaults } from './choices';
import type { Puzzle, PuzzleStep, Solution } from './puzzle';
import { isDelivery } from './puzzle';

/** One try at a puzzle. It is an ordinary run, with one record for each step. */
export interface Play {
  readonly puzzle: Puzzle;
  readonly run: Run;
  readonly steps: PuzzleStep[];
  readonly faults: Fault[];
  solved: boolean;
}

function spell(fault: Fault): string {
  return JSON.stringify(Object.entries(readFault(fault)).sort());
}

/** Returns false for a step that the puzzle does not allow there. */
function take({ puzzle, run, faults }: Play, step: PuzzleStep): boolean {
  const { world } = run;
  if (isDelivery(step)) {
    const state = world.processes.find(({ id }) => id === step.process);
    const input = state && findOffered(state, step.on);
    if (!input || isBudgetSpent(world)) return false;
    playMove(run, botMove(world, input));
    return true;
  }
  if (!openFaults(world, puzzle.allowed, faults).map(spell).includes(spell(step))) return false;
  playFault(run, step);
  faults.push(step);
  return true;
}

export function beginPlay(algorithm: Algorithm, puzzle: Puzzle): Play {
  const run = startRun(algorithm, puzzle.scenario, 'consequences');
  return { puzzle, run, steps: [], faults: [], solved: false };
}

/** Plays steps from anywhere, up to the one that meets the goal. Undefined if one is not allowed. */
export function playSteps(
  algorithm: Algorithm,
  puzzle: Puzzle,
  steps: readonly PuzzleStep[],
): Play | undefined {
  const play = beginPlay(algorithm, puzzle);
  for (const step of steps) {
    if (!take(play, step)) return undefined;
    play.steps.push(step);
    play.solved = puzzle.goal.isMet(play.run.world);
    if (play.solved) break;
  }
  return play;
}

/** The faults that a solution takes. Undefined if it is none. */
export function costOf(
  algorithm: Algorithm,
  puzzle: Puzzle,
  solution: Solution,
): number | undefined {
  if (solution === 'impossible') return puzzle.par === null ? 0 : undefined;
  const play = playSteps(algorithm, puzzle, solution);
  return play?.solved ? play.faults.length : undefined;
}

export function traitorsRun(algorithm: Algorithm, { scenario, withTraitor }: Puzzle): Run {
  const run = startRun(algorithm, scenario, 'consequences');
  for (const step of withTraitor?.steps ?? []) {
    const input = findOffered(processOf(run.world, step.process), step.on);
    if (input) playMove(run, { ...botMove(run.world, input), ...step });
  }
  return run;
}

export function withStep(play: Play, step: PuzzleStep, at = play.steps.length): Play | undefined {
  if (play.solved) return undefined;
  const steps = [...play.steps.slice(0, at), step, ...play.steps.slice(at)];
  return playSteps(play.run.world.algorithm, play.puzzle, steps);
}

/** What happens next if the player does nothing. */
export function withNextStep(play: Play): Play | undefined {
  const input = nextInput(play.run.world);
  return input && withStep(play, deliveryOf(input));
}

/**
 * Holds or loses a message that waits. A link's fault only catches what is sent after it, so it
 * goes in before the move that sent the message.
 */
export function withCaught(play: Play, type: 'slow' | 'lose', message: Envelope): Play | undefined {
  const { from, process: to } = message;
  // Of two that one move sends on a link, the fault would catch the first.
  const sentAt = play.run.records.findIndex(
    (record) =>
      record.type === 'move' && record.envelopes.find(({ process }) => process === to) === message,
  );
  return sentAt < 0 ? undefined : withStep(play, linkFault(type, { from, to }), sentAt);
}

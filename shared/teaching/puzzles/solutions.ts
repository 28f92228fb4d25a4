// The solution that a lecture shows when nobody has found one. Each is as its hint tells it.
import { algorithmNamed } from '../../algorithms';
import type { Fault } from '../../model/fault';
import type { ProcessId } from '../../model/message';
import type { Run } from '../../referee/run';
import { allOffered } from '../../sim/inputs';
import type { Envelope, PendingInput } from '../../sim/state';
import { deliveryOf } from './choices';
import type { Play } from './play';
import { beginPlay, playSteps, traitorsRun, withCaught, withNextStep, withStep } from './play';
import type { Puzzle, Solution } from './puzzle';

/** What a player taps. Undefined if the puzzle does not allow it there. */
type Tap = (play: Play) => Play | undefined;

export const cause =
  (fault: Fault): Tap =>
  (play) =>
    withStep(play, fault);

export function step(times: number): Tap {
  return (play) => {
    const next = times > 0 && withNextStep(play);
    return next ? step(times - 1)(next) : play;
  };
}

export const playOn: Tap = step(Infinity);

function offered({ run }: Play, from: ProcessId | undefined, to: ProcessId): PendingInput {
  const senderOf = (input: PendingInput): unknown =>
    input.type === 'message' ? input.from : undefined;
  return allOffered(run.world).find(
    (input) => input.process === to && senderOf(input) === from,
  ) as PendingInput;
}

export const deliver =
  (from: ProcessId | undefined, to: ProcessId): Tap =>
  (play) =>
    withStep(play, deliveryOf(offered(play, from, to)));
export const act = (id: ProcessId): Tap => deliver(undefined, id);
export const hold =
  (from: ProcessId, to: ProcessId): Tap =>
  (play) =>
    withCaught(play, 'slow', offered(play, from, to) as Envelope);
export const lose =
  (from: ProcessId, to: ProcessId): Tap =>
  (play) =>
    withCaught(play, 'lose', offered(play, from, to) as Envelope);

/** The taps, and then whatever follows by itself. */
export function played(puzzle: Puzzle, taps: readonly Tap[]): Play | undefined {
  const begun = beginPlay(algorithmNamed(puzzle.scenario.algorithm), puzzle);
  return [...taps, playOn].reduce<Play | undefined>((play, tap) => play && tap(play), begun);
}

export const SOLUTIONS: Record<string, Tap[]> = {
  'dead-leader': [playOn, cause({ crash: 3 })],
  'most-messages': [cause({ start: 1 })],
  'fewest-messages': [cause({ start: 8 })],
  'two-crowns': [step(2), hold(5, 4)],
  'one-lost-message': [step(4), lose(4, 1)],
  'endless-token': [step(2), cause({ crash: 7 })],
  'silent-ring': [step(5), lose(8, 1)],
  'false-alarm': [cause({ start: 4 })],
  'lasting-split': [step(2), hold(4, 3), act(4), act(3)],
  'endless-list': [step(5), cause({ crash: 2 })],
  'bad-timing': [step(3), cause({ recover: 4 })],
  'order-alone': [act(1), deliver(1, 3), deliver(3, 4), deliver(4, 3), deliver(4, 3)],
  'raft-two-crowns': [playOn, cause({ partition: [[3, 4, 5]] })],
  'raft-leaderless': [cause({ crash: 1 }), cause({ partition: [[4, 5]] })],
  'split-brain': [
    cause({ partition: [[4, 5]] }),
    cause({ start: 3 }),
    playOn,
    cause({ heal: true }),
  ],
};

/** Without a `solution`, the puzzle's own. Where there is none, the run in which a traitor does it. */
export function runOfSolution(puzzle: Puzzle, solution?: Solution): Run {
  const algorithm = algorithmNamed(puzzle.scenario.algorithm);
  if (puzzle.par === null) return traitorsRun(algorithm, puzzle);
  const play = Array.isArray(solution)
    ? playSteps(algorithm, puzzle, solution)
    : played(puzzle, SOLUTIONS[puzzle.id] ?? []);
  return (play as Play).run;
}

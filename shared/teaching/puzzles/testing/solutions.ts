import { algorithmNamed } from '../../../algorithms';
import { allOffered } from '../../../sim/inputs';
import { deliveryOf } from '../choices';
import { puzzleNamed } from '../index';
import type { Play } from '../play';
import { beginPlay, withCaught, withNextStep, withStep } from '../play';

// What a player taps. Each takes a play to the next.

export const cause = (fault) => (play) => withStep(play, fault);

export const step = (times) => (play) => (times ? step(times - 1)(withNextStep(play)) : play);

export const playOn = (play) => {
  const next = withNextStep(play);
  return next ? playOn(next) : play;
};

const offered = (play, from, to) =>
  allOffered(play.run.world).find((input) => input.process === to && input.from === from);

export const deliver = (from, to) => (play) => withStep(play, deliveryOf(offered(play, from, to)));
export const act = (id) => deliver(undefined, id);
export const hold = (from, to) => (play) => withCaught(play, 'slow', offered(play, from, to));
export const lose = (from, to) => (play) => withCaught(play, 'lose', offered(play, from, to));

export function played(id, ...taps): Play {
  const puzzle = puzzleNamed(id);
  const begun = beginPlay(algorithmNamed(puzzle.scenario.algorithm), puzzle);
  return [...taps, playOn].reduce((play, tap) => tap(play), begun);
}

/** Each as its hint tells it. */
export const SOLUTIONS = {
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

import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../../algorithms';
import { seededRandom } from '../../model/random';
import { idsUpTo, playableProcesses } from '../../model/scenario';
import { finishWithBots } from '../../referee/bots';
import { moveRecords, startRun } from '../../referee/run';
import { namedLeaders, resultOf } from '../../sim/result';
import { randomOrder } from '../../sim/simulate';
import { lessonNamed, LESSONS } from '.';
import { placesOf, sizesOf } from './testing/tables';

function begin(lesson, name, seats, x?) {
  const scenario = lesson.scenario(name, seats, seededRandom(seats), x);
  return startRun(algorithmNamed(name), scenario, 'guided');
}

/** A faultless run, in a random order, of every variant, size and draw that the lesson allows. */
function* runsOf(lesson) {
  for (const name of lesson.algorithms) {
    const tables = sizesOf(lesson, name).flatMap((seats) =>
      placesOf(lesson, name, seats).map((x) => [seats, x]),
    );
    for (const [seats, x] of tables) {
      const run = finishWithBots(begin(lesson, name, seats, x), randomOrder(seats));
      const { scenario } = run.world;
      const [moves, result] = [moveRecords(run), resultOf(run.world)];
      const named = namedLeaders(run.world).sort((a, b) => a - b);
      const starters = (scenario.events ?? []).flatMap(({ start }) => start ?? []);
      const claims = moves.filter((move) => move.expected.leader === move.input.process);
      const claimants = [...new Set(claims.map(({ leader }) => leader))];
      yield { ...result, name, seats, x, scenario, moves, named, starters, claimants };
    }
  }
}

const byRule = (moves, rule) => moves.filter((move) => move.rule === rule);
const standers = (moves) => byRule(moves, 'stand').map(({ input }) => input.process);
const termOf = (move) => move.expected.sends[0].term;

/** What each lesson's title, briefing and question take for granted. */
const PROMISES = {
  'one-lost-ok': ({ seats, claimants, moves, leader }) =>
    claimants.length === 2 &&
    leader === seats &&
    byRule(moves, 'coordinator-lower').length > 0 &&
    `${moves
      .flatMap(({ envelopes }) => envelopes)
      .filter(({ noise }) => noise)
      .map(({ message }) => message.kind)}` === 'ok',
  'split-brain': ({ seats, named }) => `${named}` === `${Math.floor(seats / 2) + 1},${seats}`,
  'raft-first-election': ({ seats, moves, leader }) =>
    `${standers(moves)}` === `${leader}` && leader < seats,
  'raft-same-cut': ({ seats, claimants, leader, moves }) =>
    `${claimants}` === `${seats},${leader}` &&
    leader <= Math.floor(seats / 2) + 1 &&
    moves.findLast(({ input }) => input.process === seats).leader === leader,
  'raft-leader-dies': ({ scenario, claimants, leader }) =>
    `${claimants}` === `${scenario.events[0].crash},${leader}`,
  'raft-split-vote': ({ moves, claimants }) =>
    `${byRule(moves, 'stand').map(termOf)}` === '1,1,2' &&
    claimants.length === 1 &&
    termOf(byRule(moves, 'majority')[0]) === 2,
  'raft-no-majority': ({ seats, moves, messages, claimants }) =>
    claimants.length === 0 &&
    messages.vote === standers(moves).length * (seats - 1) &&
    messages.vote > 0,
  'raft-log-behind': ({ scenario: { logs }, moves, claimants }) =>
    Object.values(logs).filter((log) => log.length >= logs[standers(moves)[0]].length).length ===
      1 &&
    `${claimants}` === `${standers(moves)[1]}` &&
    byRule(moves, 'refuse-log').length > 1,
  'raft-returning-minority': ({ scenario, moves, claimants }) =>
    byRule(moves, 'step-down').some(
      ({ input }) =>
        input.process === claimants[0] && input.from === scenario.events[0].partition[0][0],
    ),
  'probes-few-starters': ({ seats, moves, total, starters }) =>
    starters.length <= 2 && total > 3 * seats && byRule(moves, 'reply-both').length > 0,
  'echo-one-starter': ({ scenario, messages, starters, leader, x }) =>
    messages.wave === 2 * (x ?? scenario.edges.length) && `${starters}` === `${leader}`,
  'echo-competing-waves': ({ starters, claimants }) =>
    starters.length > 1 && `${claimants}` === `${Math.max(...starters)}`,
  'coordinator-crashed': (run) => run.leader === run.seats && run.starters.length === 1,
  'bully-worst-case': ({ name, seats, starters, messages }) =>
    `${starters}` === '1' &&
    messages.election >= (seats * (seats + 1)) / 2 - Number(name === 'bully-coulouris'),
  'bully-best-case': ({ name, seats, total, messages }) =>
    name === 'bully-coulouris' ? total === seats - 1 : messages.election === 1 && messages.ok === 0,
  'several-notice': ({ starters, claimants }) => starters.length > 1 && claimants.length === 1,
  'winner-dies': ({ seats, moves, claimants }) =>
    `${claimants}` === `${seats - 1}` && byRule(moves, 'timeout-waiting').length > 0,
  'coordinator-returns': ({ seats, claimants }) => `${claimants}` === `${seats - 1},${seats}`,
  'two-coordinators': ({ seats, named }) => `${named}` === `${seats - 1},${seats}`,
  'slow-link': ({ seats, named }) => `${named}` === `${seats - 1},${seats}`,
  'ring-several-starters': ({ name, seats, starters, messages }) =>
    starters.length > 1 &&
    messages.elected === seats * (name === 'ring-chang-roberts' ? 1 : starters.length),
  'ring-participant-flag': ({ moves }) => byRule(moves, 'election-lower-participant').length > 0,
  'ring-one-starter': ({ seats, total }) => total >= 2 * seats && total <= 3 * seats - 1,
  'ring-best-order': ({ seats, messages }) => messages.election === 2 * seats - 1,
  'ring-worst-order': ({ seats, messages }) => messages.election === (seats * (seats + 1)) / 2,
  'ring-dead-process': ({ scenario, leader }) => scenario.down[0] > leader,
  'ring-winner-dies': ({ scenario, seats, moves }) =>
    moves.filter(({ input }) => input.message?.id === scenario.events.at(-1).crash).length >=
    2 * (seats - 1),
  'ring-list': ({ seats, total }) => total === 2 * seats,
};

/** In Bully nobody asks those below the weakest who notices, so they send nothing. */
const silentSeats = ({ name, starters }) =>
  name.startsWith('bully') ? idsUpTo(Math.min(...starters) - 1) : [];

/** What a place on each axis means, by the axis's name. */
const PLACES = {
  Edges: ({ scenario }) => scenario.edges.length,
  'Who noticed': ({ starters }) => starters[0],
  'The weakest who noticed': ({ starters }) => Math.min(...starters),
  Starters: ({ starters }) => starters.length,
  'Hops from the starter to the strongest': ({ scenario, starters, leader, seats }) => {
    const ring = playableProcesses(scenario);
    return (ring.indexOf(leader) - ring.indexOf(starters[0]) + seats) % seats;
  },
};

describe.each(Object.keys(PROMISES))('%s, in every variant and at every size', (id) => {
  const lesson = lessonNamed(id);

  test('shows what its text says, and has the students send', () => {
    for (const run of runsOf(lesson)) {
      const where = `${run.name}, ${run.seats} seats, x ${run.x}`;
      expect(PROMISES[id](run), where).toBe(true);
      if (run.x !== undefined) expect(PLACES[lesson.axis.label.en](run), where).toBe(run.x);
      if (lesson.staging === 'demonstration') continue;
      const silent = playableProcesses(run.scenario).filter((seat) => run.sentBy[seat] === 0);
      expect(silent, where).toEqual(silentSeats(run));
    }
  });
});

test('every lesson played by hand at tables has its promise tested here', () => {
  const others = LESSONS.map(({ id }) => id).filter((id) => !(id in PROMISES));
  expect(others).toEqual(['clusters']);
});

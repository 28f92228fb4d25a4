import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../../algorithms';
import { seededRandom } from '../../model/random';
import { playableProcesses } from '../../model/scenario';
import { finishWithBots } from '../../referee/bots';
import { moveRecords, playFault, startRun } from '../../referee/run';
import { namedLeaders, resultOf } from '../../sim/result';
import { randomOrder } from '../../sim/simulate';
import { everyChoice } from '../../sim/reduction';
import { lessonNamed, LESSONS } from '.';
import { sizesOf } from './testing/tables';

function begin(lesson, name, seats) {
  const scenario = lesson.scenario(name, seats, seededRandom(seats));
  return startRun(algorithmNamed(name), scenario, 'guided');
}

/** A faultless run, in a random order, of every variant and size that the lesson allows. */
function* runsOf(lesson) {
  for (const name of lesson.algorithms) {
    for (const seats of sizesOf(lesson, name)) {
      const run = finishWithBots(begin(lesson, name, seats), randomOrder(seats));
      const { scenario } = run.world;
      const [moves, result] = [moveRecords(run), resultOf(run.world)];
      const named = namedLeaders(run.world).sort((a, b) => a - b);
      const starters = scenario.events.flatMap(({ start }) => start ?? []);
      const claims = moves.filter((move) => move.expected.leader === move.input.process);
      const claimants = [...new Set(claims.map(({ leader }) => leader))];
      yield { ...result, name, seats, scenario, moves, named, starters, claimants };
    }
  }
}

const byRule = (moves, rule) => moves.filter((move) => move.rule === rule);

/** What each lesson's title, briefing and question take for granted. */
const PROMISES = {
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

/** In Bully only starting makes the lowest id send, and then the run is the worst case. */
const SILENT_SEATS = { 'coordinator-crashed': ({ seats }) => (seats > 3 ? [1] : []) };

describe.each(Object.keys(PROMISES))('%s, in every variant and at every size', (id) => {
  const lesson = lessonNamed(id);

  test('shows what its text says, and has the students send', () => {
    for (const run of runsOf(lesson)) {
      const where = `${run.name}, ${run.seats} seats`;
      expect(PROMISES[id](run), where).toBe(true);
      if (lesson.staging === 'demonstration') continue;
      const silent = playableProcesses(run.scenario).filter((seat) => run.sentBy[seat] === 0);
      expect(silent, where).toEqual(SILENT_SEATS[id]?.(run) ?? []);
    }
  });
});

test('every lesson played by hand at tables has its promise tested here', () => {
  const others = LESSONS.map(({ id }) => id).filter((id) => !(id in PROMISES));
  expect(others).toEqual(['break-it', 'clusters']);
});

test('break-it can be won at every size, with one slow link and the right order', () => {
  const lesson = lessonNamed('break-it');
  const strongestSenderFirst = (world) => everyChoice(world).at(-1);
  expect(lesson.allowance.slow).toBeGreaterThan(0);
  for (const name of lesson.algorithms) {
    for (const seats of sizesOf(lesson, name)) {
      const run = begin(lesson, name, seats);
      playFault(run, { slow: { from: seats, to: seats - 1, delay: 5 } });
      const outcome = resultOf(finishWithBots(run, strongestSenderFirst).world).outcome;
      expect(outcome, `${name}, ${seats} seats`).toBe('split');
    }
  }
});

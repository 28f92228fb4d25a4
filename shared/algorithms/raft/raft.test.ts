import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../model/limits';
import { pick, seededRandom } from '../../model/random';
import { idsUpTo } from '../../model/scenario';
import { parseScenario } from '../../model/schema';
import { botMove, finishWithBots } from '../../referee/bots';
import { diagnose } from '../../referee/diagnosis';
import { findingsOf } from '../../referee/findings';
import { knowledgeOf } from '../../referee/knowledge';
import { moveRecords, playFault, playMove, startRun } from '../../referee/run';
import { playStory } from '../../referee/testing/stories';
import { timelineOf } from '../../referee/timeline';
import { resultOf } from '../../sim/result';
import { sceneOf } from '../../sim/scene';
import { nextInput, randomOrder, simulate } from '../../sim/simulate';
import { randomFault, scenariosOf } from '../../sim/testing/any-scenario';
import { ALGORITHMS } from '..';
import { raft } from './variants';

const THREE = {
  algorithm: 'raft',
  processes: [1, 2, 3],
  timeouts: { election: { 1: [7], 2: [9], 3: [11] } },
};

const played = (change?) => finishWithBots(startRun(raft, { ...THREE, ...change }, 'guided'));

test('with no wrong move, no term has two leaders, whatever the faults and the order', () => {
  const property = fc.property(
    scenariosOf(raft, { faults: 10, most: 6 }),
    fc.nat(),
    (scenario, seed) => {
      const random = seededRandom(seed);
      const faults = Object.fromEntries(
        idsUpTo(6).map(() => [
          pick(random, idsUpTo(40)),
          [randomFault(random, scenario.processes)],
        ]),
      );
      const network = {
        seed,
        jitter: seed % 3,
        loss: (seed % 4) / 10,
        duplication: (seed % 2) / 5,
      };
      const run = playStory({ ...scenario, network }, { faults, order: randomOrder(seed) });
      const terms = moveRecords(run)
        .filter(({ rule }) => rule === 'majority')
        .map(({ expected }) => expected.sends[0].term);
      expect(terms).toEqual([...new Set(terms)]);
      expect(resultOf(run.world).outcome).not.toBe('split');
    },
  );
  fc.assert(property, { seed: 14, numRuns: 400 });
});

test('routine heartbeats count as messages and not as moves, until the table has been quiet for a span', () => {
  // The span is 11: after the beat of tick 7 come those of 10, 13 and 16.
  expect(simulate(raft, THREE)).toMatchObject({
    moves: 7,
    ticks: 7,
    messages: { 'request-vote': 2, vote: 2, heartbeat: 8 },
    receivedBy: { 1: 2, 2: 5, 3: 5 },
  });
});

test('a teacher’s step with no effect sets the clock going again', () => {
  const run = played();
  playFault(run, { heal: true });
  expect([run.world.now, resultOf(run.world).messages.heartbeat]).toEqual([25, 14]);
});

test('a leader that is cut off is stale, and spoils nothing', () => {
  const run = played({ events: [{ at: 8, partition: [[1]] }] });
  const { world } = run;
  expect(findingsOf(timelineOf(run))[0].text.en).toMatch(/^P1 and P2 .* in different terms/);
  expect(resultOf(world)).toMatchObject({ outcome: 'elected', leader: 2 });
  expect(sceneOf(world, [], true).nodes).toMatchObject([
    { stale: true, term: 1 },
    { term: 2 },
    { leader: 2 },
  ]);
});

test.each([
  ['no-majority', { down: [2, 3] }],
  ['partition', { events: [{ at: 0, partition: [[1], [2]] }] }],
  ['no-winner', { timeouts: { election: { 1: [7], 2: [7], 3: [7] } } }],
])('a run that stalls by %s says so, and that it was cut off', (cause, change) => {
  const run = played(change);
  expect([resultOf(run.world).outcome, diagnose(run).cause]).toEqual(['stalled', cause]);
  expect(findingsOf(timelineOf(run)).map(({ type }) => type)).toEqual(['diagnosis', 'cut-off']);
});

test('a player sees both logs beside a RequestVote, and the term in either mode', () => {
  const run = startRun(raft, { ...THREE, logs: { 1: [1, 2], 2: [1] } }, 'consequences');
  playMove(run, botMove(run.world, nextInput(run.world)));
  expect(knowledgeOf(run, 2)).toMatchObject({
    memory: { term: 2, states: ['follower'] },
    inputs: [{ exhibits: [{ values: [1, 2] }, { values: [1] }] }],
  });
});

test('the limit on a term never refuses the rule’s own answer', () => {
  const run = startRun(raft, { ...THREE, logs: { 1: [LIMITS.number] } }, 'guided');
  const right = botMove(run.world, nextInput(run.world));
  const inTerm = (term) => ({
    ...right,
    sends: right.sends.map((message) => ({ ...message, term })),
  });
  expect(() => playMove(run, inTerm(LIMITS.number + 2))).toThrow('"term" must be a whole number');
  expect(playMove(run, inTerm(LIMITS.number)).verdict).toBe('wrong');
  expect(playMove(run, inTerm(LIMITS.number + 1)).verdict).toBe('right');
});

test.each([
  [{ timeouts: { heartbeat: 7 } }, /^timeouts.heartbeat: .*shorter/],
  [{ timeouts: { election: { 2: [9, 3] } } }, /^timeouts.heartbeat: .*shorter/],
  [{ timeouts: { election: { 2: [] } } }, /^timeouts.election.2: .*at least 1/],
  [{ logs: { 9: [1] } }, /^logs.9: there is no process 9/],
  [{ processes: [1], timeouts: undefined }, /^processes: .*at least 2/],
  [{ events: [{ at: LIMITS.ticks, crash: 1 }] }, /routine steps/],
  [{ algorithm: 'bully' }, /^timeouts.election: .*bully/],
])('%j is refused by name', (change, message) => {
  expect(() => parseScenario({ ...THREE, ...change }, ALGORITHMS)).toThrow(message);
});

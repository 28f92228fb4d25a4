import { expect, test } from 'vitest';
import { algorithmNamed } from '../../algorithms';
import { idsUpTo, starting } from '../../model/scenario';
import { simulate } from '../../sim/simulate';
import { worstCase } from '../../sim/testing/scenarios';
import { drawSetUp } from '../variation';
import { askAbout } from '.';
import { noteOn } from './question-text';
import { describeSetUp, paragraphsOf } from './set-up-text';

const describe = (scenario) => describeSetUp(algorithmNamed(scenario.algorithm), scenario, 'en');

test('it tells every fault in the order in which it happens, and the timers', () => {
  const events = [
    { at: 9, heal: true },
    ...starting([1, 2]),
    { at: 3, partition: [[1, 3]] },
    { at: 3, recover: 4 },
    { at: 4, lose: { from: 1, to: 3 } },
  ];
  const slowLinks = [{ from: 3, to: 2, delay: 5 }];
  expect(
    describe({ ...worstCase('bully', 4), events, slowLinks, timeouts: { answer: 1 } }),
  ).toMatchObject({
    layout: 'Processes: P1, P2, P3 and P4.',
    story: [
      'At first, all name P4 as leader.',
      'P4 is down.',
      'At tick 0, P1 and P2 start an election.',
      'At tick 3, the network is cut into {P1, P3} and {P2, P4}.',
      'At tick 3, P4 recovers.',
      'At tick 4, the next message from P1 to P3 is doomed to be lost.',
      'At tick 9, the network heals.',
    ],
    lists: [],
    clock: ['Messages take no time.'],
    timing: [
      'From P3 to P2 the delay is 5.',
      'Wait for an OK: 1 tick.',
      'Wait for a Coordinator: 6 ticks.',
    ],
  });
});

test.each([
  ['ring-dead-process', 'A message skips whoever is down'],
  ['winner-dies', 'these events come before any message arrives'],
  ['raft-split-vote', 'the first again after the last'],
])('%s says what its key rests on', (lesson, convention) => {
  const text = describe(drawSetUp({ lesson }, { seed: 1, index: 0 }).scenario);
  expect([...paragraphsOf(text), ...text.conventions].join(' ')).toContain(convention);
});

test('the question about ticks states the delay at which it is keyed', () => {
  const asked = askAbout(worstCase('bully', 4), ['messages', 'ticks']);
  expect(asked.map(({ question }) => describe(question.scenario).clock)).toEqual([
    ['Messages take no time.'],
    ['A message takes 1 tick.'],
  ]);
});

test('a class that has not met ticks is told the events without them', () => {
  expect(describe(worstCase('bully', 4)).untimed).toEqual([
    'P4 is down.',
    'P1 starts an election.',
  ]);
});

test('a ring has its order, a graph its links, and no list is cut short', () => {
  expect(describe({ algorithm: 'ring', processes: [3, 1, 2] }).layout).toBe(
    'Clockwise: P3 → P1 → P2.',
  );
  const edges = [
    [1, 2],
    [1, 3],
  ];
  expect(describe({ algorithm: 'echo', processes: [1, 2, 3], edges }).layout).toContain(
    'P1–P2, P1–P3',
  );
  expect(describe(worstCase('bully', 30)).layout.match(/P\d+/g)).toHaveLength(30);
});

test('timers that are drawn at random are written out, and are the ones that the run uses', () => {
  for (let seed = 0; seed < 10; seed += 1) {
    const drawn = {
      algorithm: 'raft',
      processes: idsUpTo(3),
      network: { seed },
      events: [{ at: 20, crash: 1 }],
    };
    const lists = [
      ...paragraphsOf(describe(drawn))
        .join()
        .matchAll(/P(\d) \[([\d, ]+), …\]/g),
    ];
    const election = Object.fromEntries(lists.map(([, id, list]) => [id, JSON.parse(`[${list}]`)]));
    const written = { ...drawn, network: { seed: seed + 1 }, timeouts: { election } };
    const [a, b] = [drawn, written].map((scenario) => simulate(algorithmNamed('raft'), scenario));
    expect(lists).toHaveLength(3);
    expect([b.leader, b.ticks, b.moves]).toEqual([a.leader, a.ticks, a.moves]);
  }
});

test('a process that is down throughout has no timers to list', () => {
  const { scenario } = drawSetUp({ lesson: 'raft-no-majority' }, { seed: 1, index: 0 });
  expect(scenario.processes).toHaveLength(10);
  expect(describe(scenario).lists[0].entries).toHaveLength(5);
});

test('a count that includes heartbeats says up to which tick', () => {
  const election = { 1: [7], 2: [9], 3: [10] };
  const scenario = { algorithm: 'raft', processes: idsUpTo(3), timeouts: { election } };
  const [{ question, key }] = askAbout(scenario, ['messages']);
  expect(noteOn(question, algorithmNamed('raft'), 'en')).toContain('including tick 16');
  // Two requests, two votes, and two heartbeats at each of the ticks 7, 10, 13 and 16.
  expect(key.right).toEqual([12]);
});

test('nothing is asked about a network whose noise no question could show', () => {
  const noisy = { ...worstCase('bully', 3), network: { loss: 0.2 } };
  expect(askAbout(noisy, ['winner', 'messages', 'ticks', 'outcomes'])).toEqual([]);
});

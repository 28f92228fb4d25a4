import { describe, expect, test } from 'vitest';
import { algorithmNamed, ALGORITHMS } from '../algorithms';
import { starting } from '../model/scenario';
import { parseScenario } from '../model/schema';
import { diagnose } from '../referee/diagnosis';
import { knowledgeOf } from '../referee/knowledge';
import { playFault, playMove, startRun } from '../referee/run';
import { playStory } from '../referee/testing/stories';
import { sceneOf } from './scene';
import { simulate } from './simulate';
import { answer, offered, worldOf } from './testing/by-hand';
import { applyFault } from './world';

const FOUR = { algorithm: 'bully', processes: [1, 2, 3, 4], events: starting([1]) };
const LINE = {
  algorithm: 'echo',
  processes: [1, 2, 3],
  edges: [
    [1, 2],
    [2, 3],
  ],
  events: starting([1]),
};
const cutAt = (at, ...partition) => ({ at, partition });
const play = (scenario) => simulate(algorithmNamed(scenario.algorithm), scenario);

describe('a partition', () => {
  test('loses what arrives across it, and the unlisted are a side too', () => {
    const world = worldOf({ ...FOUR, delay: 1, events: [...starting([1]), cutAt(1, [2], [3])] });
    answer(world, 'P1 start');
    expect([offered(world), world.total]).toEqual([['P4 election from 1'], 3]);
  });

  test('spares what waits in an inbox, and what arrives after the healing', () => {
    const waiting = worldOf(FOUR);
    answer(waiting, 'P1 start');
    applyFault(waiting, { partition: [[1]] });
    const events = [cutAt(0, [1]), ...starting([1]), { at: 1, heal: true }];
    const healed = worldOf({ ...FOUR, delay: 1, events });
    answer(healed, 'P1 start');
    expect([offered(waiting).length, offered(healed).length]).toEqual([3, 3]);
  });

  test('closes each side of a ring into a ring of its own', () => {
    const scenario = {
      ...FOUR,
      algorithm: 'ring',
      events: [cutAt(0, [1, 3]), ...starting([3, 4])],
    };
    expect(play(scenario)).toMatchObject({ outcome: 'split', total: 8 });
  });

  test('is drawn only where all is revealed, and no process knows of it', () => {
    const runOf = (events) => startRun(algorithmNamed('bully'), { ...FOUR, events }, 'guided');
    const cut = runOf([cutAt(0, [2, 3]), ...starting([1])]);
    expect(sceneOf(cut.world, [], true).sides).toEqual([
      [2, 3],
      [1, 4],
    ]);
    expect(sceneOf(cut.world, [], false).sides).toBeUndefined();
    expect(knowledgeOf(cut, 1)).toEqual(
      knowledgeOf(runOf([{ at: 0, heal: true }, ...starting([1])]), 1),
    );
  });
});

test('a slow link takes no serial, since stored hints refer to inputs by theirs', () => {
  const world = worldOf(FOUR);
  applyFault(world, { slow: { from: 1, to: 4, delay: 3 } });
  expect(answer(world, 'P1 start').envelopes.map(({ serial }) => serial)).toEqual([1, 2, 3]);
});

test('each `lose` takes the next message sent on its link, even after a crash', () => {
  const world = worldOf(FOUR);
  const lose = { lose: { from: 1, to: 2 } };
  for (const fault of [lose, lose, { crash: 2 }, { recover: 2 }]) applyFault(world, fault);
  answer(world, 'P2 recover', []);
  answer(
    world,
    'P1 start',
    ['election', 'ok', 'coordinator'].map((kind) => ({ to: 2, kind })),
  );
  expect([offered(world), world.total]).toEqual([['P2 coordinator from 1'], 3]);
});

test.each([
  ['partition', { ...FOUR, events: [cutAt(0, [1, 2]), ...starting([1])] }],
  ['partition', { ...FOUR, algorithm: 'ring', events: [cutAt(0, [1, 2]), ...starting([1, 3])] }],
  ['lost-messages', { ...LINE, events: [{ at: 0, lose: { from: 3, to: 2 } }, ...LINE.events] }],
  ['failure', { ...LINE, down: [3] }],
])('the debrief names the assumption: %s', (cause, scenario) => {
  expect(diagnose(playStory(scenario)).cause).toBe(cause);
});

test.each([
  [{ ...FOUR, events: [cutAt(0, [1, 2], [2])] }, /^events\[0\].partition: .*2 is on two sides/],
  [{ ...FOUR, events: [{ at: 0, lose: { from: 1, to: 9 } }] }, /^events\[0\].lose: .*no process 9/],
  [{ ...FOUR, edges: [[1, 2]] }, /^edges: .*bully/],
  [{ ...LINE, edges: undefined }, /^edges: /],
  [{ ...LINE, edges: [[1, 2]] }, /^edges: .*disconnected.* 3/],
  [{ ...LINE, edges: [...LINE.edges, [2, 1]] }, /^edges\[2\]: .*twice/],
  [{ ...LINE, edges: [...LINE.edges, [3, 3]] }, /^edges\[2\]: .*itself/],
])('%j is refused by name', (scenario, message) => {
  expect(() => parseScenario(scenario, ALGORITHMS)).toThrow(message);
});

test('what the network cannot do is impossible, and a wrong number is only wrong', () => {
  const onLine = startRun(algorithmNamed('echo'), LINE, 'guided');
  const start = { process: 1, on: 'start' };
  expect(() => playMove(onLine, { ...start, sends: [{ to: 3, kind: 'wave', id: 1 }] })).toThrow(
    'not a neighbour',
  );
  expect(() => playMove(onLine, { ...start, sends: [], leader: null })).toThrow('nobody');
  expect(() => playFault(onLine, { partition: [[1], [1]] })).toThrow('two sides');

  const probing = startRun(algorithmNamed('hirschberg-sinclair'), FOUR, 'guided');
  const probes = (hops) => ({
    ...start,
    sends: ['next', 'previous'].map((to) => ({ to, kind: 'probe', id: 1, hops })),
  });
  expect(() => playMove(probing, probes(0))).toThrow('"hops" must be a whole number from 1');
  expect(playMove(probing, probes(99)).verdict).toBe('wrong');
});

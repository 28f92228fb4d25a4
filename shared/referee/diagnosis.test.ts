import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '../sim/result';
import { diagnose } from './diagnosis';
import { findingsOf } from './findings';
import { rivalriesOf } from './standings';
import { playTable, tables } from './testing/random-table';
import { atMove, FIVE_IS_DOWN, forgottenOk, playStory } from './testing/stories';
import { starting } from '../sim/testing/scenarios';
import { timelineOf } from './timeline';

const THREE = { algorithm: 'bully', processes: [1, 2, 3], events: starting(1) };
const RING = { algorithm: 'ring', processes: [5, 1, 2], delay: 1, events: starting(5) };
const LEADER_DIES = { ...FIVE_IS_DOWN, events: [...starting(2), { at: 20, crash: 4 }] };

test.each([
  [
    { cause: 'short-timeout', process: 2, rival: 3 },
    {
      ...THREE,
      events: starting(2),
      slowLinks: [{ from: 3, to: 2, delay: 5 }],
    },
  ],
  [
    { cause: 'wrong-suspicion', process: 2, rival: 3 },
    { ...THREE, algorithm: 'bully-coulouris', events: starting(2) },
  ],
  [
    { cause: 'recovery', process: 3 },
    {
      ...THREE,
      down: [3],
      events: [...starting(2), { at: 3, recover: 3 }],
      slowLinks: [{ from: 2, to: 1, delay: 3 }],
    },
  ],
  [{ cause: 'dead-leader', process: 4 }, LEADER_DIES],
  [
    { cause: 'circling-id', process: 5 },
    { ...RING, events: [...starting(5), { at: 1, crash: 5 }], budget: 20 },
  ],
  [
    { cause: 'ring-crash', process: 1 },
    { ...RING, events: [...starting(5), { at: 1, crash: 1 }] },
  ],
  [{ cause: 'lost-messages' }, { ...RING, network: { loss: 1 } }],
  [{ cause: 'no-election' }, { ...RING, events: [] }],
  [{ cause: 'all-down' }, { ...RING, down: [5, 1, 2] }],
  [{ cause: 'cut-short' }, { ...RING, budget: 3 }],
  [{ cause: 'cut-short' }, { ...RING, horizon: 2 }],
])('the assumption that broke: %j', (diagnosis, scenario) => {
  expect(diagnose(playStory(scenario))).toEqual(diagnosis);
});

test('the algorithm is blamed exactly when a run went bad and no wrong move took effect', () => {
  const property = fc.property(tables, fc.constantFrom('guided', 'consequences'), (table, mode) => {
    const run = playTable(table, mode, 0.03);
    const erred = run.records.some(({ verdict, applied }) => verdict === 'wrong' && applied);
    const diagnosis = diagnose(run);
    expect(diagnosis !== undefined).toBe(!erred && outcomeOf(run.world) !== 'elected');
    expect(diagnosis?.cause).not.toBe('order');
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test('a table is told when even its correct run ends badly', () => {
  const texts = (run) => findingsOf(timelineOf(run)).map(({ text }) => text.en);
  expect(texts(playStory(LEADER_DIES))).toEqual([
    expect.stringMatching(/^Nobody erred.* The leader P4 is dead/),
  ]);
  expect(texts(playStory(LEADER_DIES, { slip: atMove(1, { leader: 1 }) }))).toEqual([
    expect.stringMatching(/^Even the correct run ends badly\. The leader P4 is dead/),
  ]);
});

test('two leaders count only while both are alive', () => {
  expect(rivalriesOf(forgottenOk())).toMatchObject([{ processes: [3, 4] }]);
  // P5 names itself from the beginning, but is down.
  expect(rivalriesOf(playStory(FIVE_IS_DOWN))).toEqual([]);
});

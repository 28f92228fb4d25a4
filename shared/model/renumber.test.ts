import { expect, test } from 'vitest';
import { renumber } from './renumber';

const algorithm = {
  settings: [
    { name: 'logs', type: 'lists' },
    { name: 'election', type: 'lists', inTimeouts: true },
    { name: 'heartbeat', type: 'ticks', inTimeouts: true },
  ],
};

const scenarioOf = (a, b, c) => ({
  algorithm: 'any',
  processes: [a, b, c],
  edges: [
    [a, b],
    [b, c],
  ],
  down: [c],
  events: [
    { at: 1, start: a },
    { at: 2, recover: c },
    { at: 3, partition: [[a], [c]] },
    { at: 3, lose: { from: a, to: c } },
    { at: 3, slow: { from: a, to: b, delay: 2 } },
    { at: 3, heal: true },
  ],
  slowLinks: [{ from: c, to: a, delay: 1 }],
  clocks: [{ process: c, rate: 2 }],
  clusters: [[a, b], [c]],
  logs: { [a]: [1, 2], [c]: [3] },
  timeouts: { heartbeat: 3, election: { [c]: [1] } },
});

test('every id changes, and no other number does', () => {
  expect(renumber(algorithm, scenarioOf(1, 2, 3), (id) => id - 1)).toEqual(scenarioOf(0, 1, 2));
});

test('a dropped process takes with it whatever is about it', () => {
  expect(renumber(algorithm, scenarioOf(1, 2, 3), (id) => (id === 3 ? undefined : id))).toEqual({
    algorithm: 'any',
    processes: [1, 2],
    edges: [[1, 2]],
    down: [],
    events: [
      { at: 1, start: 1 },
      { at: 3, partition: [[1]] },
      { at: 3, slow: { from: 1, to: 2, delay: 2 } },
      { at: 3, heal: true },
    ],
    slowLinks: [],
    clocks: [],
    clusters: [[1, 2]],
    logs: { 1: [1, 2] },
    timeouts: { heartbeat: 3, election: {} },
  });
});

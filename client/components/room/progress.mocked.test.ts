import { expect, it, vi } from 'vitest';
import { describeProgress, stateOf } from './progress';

vi.mock('../../lib/language.svelte', () => ({ say: ({ en }) => en }));

const ended = (outcome) => ({ number: 1, status: 'over', outcome });
const ordinary = { lesson: { id: 'coordinator-crashed' } };
const breakIt = { lesson: { id: 'break-it' } };

it.each([
  [ordinary, ['elected', 'unfinished'], ['elected', 'stopped'], '1 of 2 tables have a leader'],
  [ordinary, ['elected', 'split'], ['elected', 'failed'], '2 of 2 tables have finished'],
  [breakIt, ['elected', 'split'], ['held', 'broken'], '1 of 2 have broken it'],
])('in %j, %j are shown as %j', (round, outcomes, states, progress) => {
  const tables = outcomes.map(ended);
  expect(tables.map((table) => stateOf(table, round))).toEqual(states);
  expect(describeProgress(tables, round)).toBe(progress);
});

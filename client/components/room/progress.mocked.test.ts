import { expect, it, vi } from 'vitest';
import { describeProgress, stateOf } from './progress';

vi.mock('../../lib/language.svelte', () => ({ say: ({ en }) => en }));

const ended = (outcome) => ({ number: 1, status: 'over', outcome });

it.each([
  [['elected', 'unfinished'], ['elected', 'stopped'], '1 of 2 tables have a leader'],
  [['elected', 'split'], ['elected', 'failed'], '2 of 2 tables have finished'],
])('%j are shown as %j', (outcomes, states, progress) => {
  const tables = outcomes.map(ended);
  expect(tables.map((table) => stateOf(table))).toEqual(states);
  expect(describeProgress(tables)).toBe(progress);
});

import { expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { whyUnplayable } from './playable';

test.each([
  [{ events: [{ at: 3, start: 1 }] }, []],
  [{ down: [1, 2], events: [{ at: 3, recover: 1 }] }, []],
  [{}, ['nobody-starts']],
  [{ down: [1], events: [{ at: 0, start: 1 }] }, ['nobody-starts']],
  [{ events: [{ at: 0, crash: 2 }] }, ['nobody-starts']],
  [{ down: [1, 2], events: [{ at: 0, start: 1 }] }, ['all-down']],
])('%j gives a class %j', (rest, causes) => {
  const scenario = { algorithm: 'bully', processes: [1, 2], ...rest };
  expect(whyUnplayable(algorithmNamed('bully'), scenario).map(({ type }) => type)).toEqual(causes);
});

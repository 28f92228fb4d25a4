import { expect, it } from 'vitest';
import { nameFor } from './names';

const roomOf = (...names) => ({ students: new Map(names.map((name, id) => [id, { name }])) });

it.each(['\u3164', '\uffa0 \u115f', '\u2800', '\u200d', '\ufe0f', '\u0301'])(
  'refuses %j, which shows as no name',
  (typed) => expect(() => nameFor(roomOf(), typed)).toThrow('a name has 1 to'),
);

it.each(['Ana\u200d', 'A\u200cna', '\u3164Ana', 'Ana\ufe0f', 'Ana \u200b ', 'An\u034fa'])(
  'takes %j for a second Ana',
  (typed) => expect(nameFor(roomOf('Ana'), typed)).toBe('Ana (2)'),
);

it.each([
  'علی\u200cرضا',
  'ශ්\u200dරී',
  '👩🏽\u200d💻',
  'Bo ❤\ufe0f',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
])('keeps %s whole, and counts its look-alike', (name) => {
  expect(nameFor(roomOf(), name)).toBe(name);
  expect(nameFor(roomOf(`${name}\u200d`), name)).toBe(`${name} (2)`);
});

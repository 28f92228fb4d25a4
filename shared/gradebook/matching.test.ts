import { expect, test } from 'vitest';
import { guessColumn, match } from './matching';
import { rosterFrom } from './roster';

const rosterOf = (...numbers) =>
  rosterFrom([['Name', 'ID number'], ...numbers.map((number) => ['Someone', number])], ',');
const withNumbers = (...numbers) => numbers.map((studentNumber) => ({ name: 'A', studentNumber }));

test.each([
  [['0042'], ['42'], [0], []],
  [['ab.123'], ['ＡＢ １２３'], [0], []],
  [['042', '42'], ['42'], [1], []],
  [['042', '42'], ['0042'], [], ['shared']],
  [['42'], ['42', '042'], [], ['shared', 'shared']],
  [['a.b@example.org'], ['ab@example.org'], [], ['not-listed']],
  [['', '7'], [undefined], [], ['no-number']],
])('on a roster of %j, the students %j get the rows %j', (listed, given, rows, whys) => {
  const { matched, unmatched } = match(rosterOf(...listed), 1, withNumbers(...given));
  expect([[...matched.keys()], unmatched.map(({ why }) => why)]).toEqual([rows, whys]);
});

test('before anyone has joined, the guess goes by the heading', () => {
  expect(guessColumn(rosterOf('1'), [])).toBe(1);
});

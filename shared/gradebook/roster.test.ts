import { expect, test } from 'vitest';
import { rosterFrom } from './roster';

const HEADINGS = ['Name', 'Number', 'Group', 'Quiz: Locks (Real)', 'Exported'];
const ROWS = [
  ['Uno', '007', 'A', '5.00', '1800000000'],
  ['Dos', '8', 'B', '-', '1800000000'],
];
const EXPECTED = {
  headings: ['Name', 'Number', 'Group'],
  rows: [
    ['Uno', '007', 'A'],
    ['Dos', '8', 'B'],
  ],
};

test.each([
  ['a title above it', [['Marks', '', '', '', ''], ['sep=', ''], HEADINGS, ...ROWS]],
  ['a total below it', [HEADINGS, ...ROWS, ['Total', '', '', '5.00', '']]],
  ['a separator after each row', [HEADINGS, ...ROWS].map((row) => [...row, ''])],
  [
    'its marks first',
    [HEADINGS, ...ROWS].map((row) => [...row.slice(3).reverse(), ...row.slice(0, 3)]),
  ],
])('a table with %s gives the same roster', (_change, cells) => {
  expect(rosterFrom(cells, ',')).toMatchObject(EXPECTED);
});

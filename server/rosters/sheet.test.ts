import { expect, test } from 'vitest';
import { previewOf, rosterFrom } from './sheet';

const sheetOf = (...lines) => ({ cells: lines.map((line) => line.split('|')), separator: ',' });
const linesOf = ({ headings, rows }) => [headings, ...rows].map((row) => row.join('|'));

const HEADINGS = 'Name|Number|Group|Quiz: Locks (Real)|Exported';
const ROWS = ['Rui Sá|007|A|5.00|1800000000', 'Eva Paz|8|B|-|1800000000'];
const TABLE = [HEADINGS, ...ROWS];

test.each([
  ['a title above it', ['Marks||||', ...Array(12).fill('|Read this first'), ...TABLE]],
  ['its headings grouped', ['Who|Details|More|Work|', ...TABLE]],
  ['a row of dashes', [HEADINGS, '-|-|-|-|-', ...ROWS]],
  ['a total below it', [...TABLE, 'Total|15||5.00|']],
  ['a separator after each row', TABLE.map((line) => `${line}|`)],
  ['its marks first', TABLE.map((line) => line.replace(/^(.*)\|(.*)\|(.*)$/, '$3|$2|$1'))],
])('a table with %s gives the same roster', (_change, lines) => {
  expect(linesOf(rosterFrom(sheetOf(...lines)))).toEqual([
    'Name|Number|Group',
    'Rui Sá|007|A',
    'Eva Paz|8|B',
  ]);
});

test.each([
  [
    'identity columns after the marks',
    [
      'Name|Course grade|Last seen|Mail|SIS Id',
      'Rui|71.5|3-Feb-27|r@x.org|4401',
      'Eva|100||e@x.org|4402',
    ],
    ['Name|Mail|SIS Id', 'Rui|r@x.org|4401', 'Eva|e@x.org|4402'],
  ],
  [
    'short numbers, under any heading',
    ['Nombre|Lista|Parcial', 'Rui|1|70', 'Eva|2|85'],
    ['Nombre|Lista', 'Rui|1', 'Eva|2'],
  ],
  [
    'no mark or verdict, whatever it is called',
    ['|Matrícula|Nome|Unid. 1|Rec.|Sit.', '|4401|RUI|7||AP', '|4402|EVA|4|6|RE'],
    ['Matrícula|Nome', '4401|RUI', '4402|EVA'],
  ],
  [
    'no verdict that comes before the marks',
    ['Sit.|Unid. 1|Nome|Matrícula|Turma', 'AP|7,5|RUI|4401|A', 'RE|4|EVA|4402|B'],
    ['Nome|Matrícula|Turma', 'RUI|4401|A', 'EVA|4402|B'],
  ],
  [
    'the first student of a list with no headings',
    ['Rui|No|440001|7.5', 'Eva|Paz|440002|9'],
    ['A|B|C', 'Rui|No|440001', 'Eva|Paz|440002'],
  ],
  ['a bare list of numbers', ['101', '102'], ['A', '101', '102']],
  [
    'a student with a number and nothing else',
    ['Name|Surname|ID', '||4401', 'Eva|Paz|4402'],
    ['Name|Surname|ID', '||4401', 'Eva|Paz|4402'],
  ],
  [
    'headings in a language that it does not know',
    ['Imię|Indeks|2027-02-01', 'Rui|440001|1', 'Eva|440002|1'],
    ['Imię|Indeks', 'Rui|440001', 'Eva|440002'],
  ],
  [
    'numbers as they were before a program dressed them',
    ['Name|ID', 'Rui|4401.0', 'Eva|="0042"', 'Gil|4.4000123E7', 'Ada|12.000'],
    ['Name|ID', 'Rui|4401', 'Eva|0042', 'Gil|44000123', 'Ada|12.000'],
  ],
  [
    'numbers that were saved as amounts',
    ['Name|ID', 'Rui|44,001.0', 'Eva|4.400.200,00', 'Gil|4.40030E+04', 'Ada|123.456.00'],
    ['Name|ID', 'Rui|44001', 'Eva|4400200', 'Gil|44003', 'Ada|123.456.00'],
  ],
])('it keeps %s', (_what, lines, expected) => {
  expect(linesOf(rosterFrom(sheetOf(...lines)))).toEqual(expected);
});

test('the teacher can overrule the columns and the headings', () => {
  const sheet = sheetOf(...TABLE);
  expect(previewOf(sheet)).toMatchObject({ hasHeadings: true, kept: [0, 1, 2], listed: 2 });
  expect(linesOf(rosterFrom(sheet, { kept: [3, 1] }))[0]).toBe('Number|Quiz: Locks (Real)');
  expect(linesOf(rosterFrom(sheet, { hasHeadings: false, kept: [0] }))).toEqual([
    'A',
    'Name',
    'Rui Sá',
    'Eva Paz',
  ]);
});

test('numbers that a spreadsheet has rounded are refused, unless their column is left out', () => {
  const sheet = sheetOf('Nome|Matrícula|E-mail', 'Rui|4,401E+11|r@x.org', 'Eva|4,401E+11|e@x.org');
  expect(previewOf(sheet).destroyed).toEqual([1]);
  expect(() => rosterFrom(sheet)).toThrow(
    'destroyed the numbers under "Matrícula", such as 4,401E+11',
  );
  expect(rosterFrom(sheet, { kept: [0, 2] }).rows).toHaveLength(2);
});

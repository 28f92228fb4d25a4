import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { inSlices } from '../free-turn';
import { spreadsheet } from './csv';

async function cellsOf(rows) {
  const bytes = await buffer(spreadsheet(inSlices(rows)));
  expect([...bytes.subarray(0, 2)]).toEqual([0xff, 0xfe]);
  return parse(bytes.subarray(2).toString('utf16le'), { delimiter: '\t' });
}

describe('a spreadsheet', () => {
  it.each([
    'Núñez, João',
    '李',
    'a; b',
    'O"Neil',
    'tab\there',
    'two\nlines',
    '20241234',
    'A-007',
    '0',
    '',
  ])('keeps %j as it is, in one cell', async (text) =>
    expect(await cellsOf([[text, 'next']])).toEqual([[text, 'next']]),
  );

  it.each(['=1+1', '+34', '-2+3', '@SUM(A1)', ' =cmd|x', '＝1', '="007"'])(
    'does not let %j be a formula',
    async (text) => expect(await cellsOf([[text]])).toEqual([[`'${text}`]]),
  );

  it.each(['007', '1234567890123456789', '12E3', '3-4', '2024/12', '12.345'])(
    'does not let %j become a number or a date',
    async (text) => expect(await cellsOf([[text]])).toEqual([[`="${text}"`]]),
  );

  it('leaves numbers as numbers, and loses no row between slices', async () => {
    const rows = Array.from({ length: 1_000 }, (_, index) => [index - 1]);
    expect(await cellsOf(rows)).toEqual(rows.map(([value]) => [`${value}`]));
  });
});

import { strToU8, zipSync } from 'fflate';
import { write } from 'hucre';
import { expect, test } from 'vitest';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';
import { readSheet } from './file';

const CELLS = [
  ['Nome', 'Matrícula', 'Nota'],
  ['Simões, João', '0044001', '7,5'],
  ['D’Ávila, Inês', '0044002', '9,25'],
];
const COVER = { name: 'A', rows: [['Turma', 2027], ['Leia antes']] };
const joined = (separator, rows = CELLS) => rows.map((row) => row.join(separator)).join('\r\n');
const quoted = CELLS.map((row) => row.map((cell) => `"${cell}"`));
const workbook = (format, rows) => write({ format, sheets: [{ name: 'Notas', rows }] });

test.each([
  ['ODS', () => workbook('ods', CELLS)],
  ['xlsx', () => workbook('xlsx', CELLS)],
  [
    'a sheet after a cover',
    () => write({ format: 'xlsx', sheets: [COVER, { name: 'B', rows: CELLS }] }),
  ],
  ['UTF-8 with commas', () => Buffer.from(`\ufeff${joined(',', quoted)}`)],
  ['semicolons, and commas in the names', () => Buffer.from(joined(';'))],
  ['colons', () => Buffer.from(joined(':'))],
  ['a line that names the separator', () => Buffer.from(`sep=;\r\n${joined(';')}`)],
  ['Windows-1252', () => Buffer.from(joined(';').replace('’', '\x92'), 'latin1')],
  ['UTF-16 with tabs', () => Buffer.from(`\ufeff${joined('\t', quoted)}`, 'utf16le')],
])('%s gives the same cells', async (_format, bytes) => {
  expect((await readSheet(await bytes())).cells).toEqual(CELLS);
});

test('with no headings to go by, a list is still not split at its names', async () => {
  const rows = CELLS.slice(1).map((row) => row.slice(0, 2));
  expect(await readSheet(Buffer.from(joined(';', rows)))).toEqual({ cells: rows, separator: ';' });
});

test('a workbook’s numbers keep their digits, or show that they were rounded', async () => {
  const { cells } = await readSheet(await workbook('xlsx', [[202_600_000_123, 1.234e17]]));
  expect(cells).toEqual([['202600000123', '1.234e+17']]);
});

test.each([
  ['an unclosed quotation mark', () => Buffer.from('Name,Id\n"Ana,1\n')],
  ['a web page', () => Buffer.from('<!doctype html>\n<p>Log in, please')],
  ['an archive of something else', () => zipSync({ 'a.txt': strToU8('a') })],
  ['a workbook that was cut off', async () => (await workbook('xlsx', CELLS)).slice(0, 900)],
])('%s is unreadable', async (_what, bytes) => {
  await expect(readSheet(await bytes())).rejects.toMatchObject({ code: 'roster-unreadable' });
});

test.each([
  [0, 'roster-too-large'],
  [6, 'roster-unreadable'],
])('an archive of level %i that claims too much is not unpacked', async (level, code) => {
  const bytes = Buffer.from(zipSync({ 'content.xml': strToU8('a') }, { level }));
  // The unpacked size is at this place in an entry of the archive's list.
  bytes.writeUInt32LE(ROSTER_LIMITS.unpackedBytes + 1, bytes.indexOf('PK\x01\x02') + 24);
  await expect(readSheet(bytes)).rejects.toMatchObject({ code });
});

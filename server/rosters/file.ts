// From an uploaded file to its cells. Libraries tell the format, the encoding and the separator.
import { CsvError, parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import type { CellValue } from 'hucre';
import { detectDelimiter, read, UnsupportedFormatError } from 'hucre';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';
import type { Sheet } from './sheet';
import { LEADING_ROWS, listsPeople, tooLarge } from './sheet';
import { decodeText } from '../../shared/programs/decode';
import { RequestError } from '../../shared/protocol';

/** Enough to tell that a file lists too many students. */
const ROWS_READ = ROSTER_LIMITS.rows + 2 * LEADING_ROWS;
/** A spreadsheet keeps 15 digits of a number. */
const ROUNDED_FROM = 1e15;

const ARCHIVE = Buffer.from('PK\x03\x04');
const NO_TABLE = /^\s*(<[!?]|<html|<table|%PDF|[{[]\s*[{"])/i;

function unreadable(cause: unknown): RequestError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new RequestError('roster-unreadable', reason.slice(0, 200));
}

/** By the archive's own list, which the reader holds each part to unless it is given as 0. */
function unpackedBytes(bytes: Uint8Array): number {
  if (!ARCHIVE.every((byte, at) => bytes[at] === byte)) return 0;
  let total = 0;
  try {
    unzipSync(bytes, {
      filter({ size, originalSize }) {
        total += originalSize || size * 1_000;
        return false;
      },
    });
  } catch (error) {
    throw unreadable(error);
  }
  return total;
}

function textOf(value: CellValue): string {
  if (value instanceof Date) return value.toJSON() ?? '';
  return typeof value === 'number' && value >= ROUNDED_FROM
    ? value.toExponential()
    : String(value ?? '');
}

async function readWorkbook(bytes: Uint8Array): Promise<Sheet> {
  const { sheets } = await read(bytes);
  const tables = sheets
    .filter(({ hidden }) => !hidden)
    .map(({ rows }) =>
      rows
        .filter((row) => row.some((value) => textOf(value) !== ''))
        .slice(0, ROWS_READ)
        .map((row) => row.map(textOf)),
    )
    .filter((cells) => cells.length > 0);
  return { cells: tables.find(listsPeople) ?? tables[0] ?? [], separator: ',' };
}

function separatorOf(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .split(/[\r\n]+/, 10)
    .filter(Boolean);
  // The comma of "Surname, Name" is no evidence.
  const found = detectDelimiter(lines.join('\n').replaceAll(', ', ' '));
  // Moodle also exports with colons, which the library does not look for.
  return !lines[0]?.includes(found) && lines.every((line) => line.includes(':')) ? ':' : found;
}

function readText(bytes: Uint8Array): Sheet {
  // Excel's first line of "sep=;" is no row.
  const text = decodeText(bytes).replace(/^"?sep=."?\s/i, '');
  if (text.includes('\0') || NO_TABLE.test(text))
    throw unreadable('The file is not ODS, xlsx or CSV.');
  const separator = separatorOf(text);
  try {
    const cells = parse(text, {
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      ltrim: separator !== '\t',
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      to: ROWS_READ,
    });
    return { cells, separator };
  } catch (error) {
    throw error instanceof CsvError ? unreadable(error) : error;
  }
}

/** Throws `RequestError`. */
export async function readSheet(bytes: Uint8Array): Promise<Sheet> {
  if (unpackedBytes(bytes) > ROSTER_LIMITS.unpackedBytes) throw tooLarge();
  try {
    return await readWorkbook(bytes);
  } catch (error) {
    if (error instanceof UnsupportedFormatError) return readText(bytes);
    throw unreadable(error);
  }
}

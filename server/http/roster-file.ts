import { CsvError, parse } from 'csv-parse/sync';
import type { Roster } from '../../shared/gradebook/roster';
import { LEADING_ROWS, ROSTER_LIMITS, rosterFrom } from '../../shared/gradebook/roster';
import { RequestError } from '../../shared/protocol';

/** Those that learning platforms export with. */
const SEPARATORS = [',', ';', '\t', ':'];

const LENIENT = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_empty_values: true,
};

function decode(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below.
  }
  throw new RequestError(
    'roster-unreadable',
    'The roster is not UTF-8 text. Save it as "CSV UTF-8".',
  );
}

/** The separator is the one that makes the widest of the first rows. */
function separatorOf(text: string): string {
  const width = (delimiter: string): number => {
    const options = { ...LENIENT, delimiter, to: LEADING_ROWS, skip_records_with_error: true };
    return Math.max(0, ...parse(text, options).map(({ length }) => length));
  };
  return SEPARATORS.reduce((best, other) => (width(other) > width(best) ? other : best));
}

function cellsOf(text: string, delimiter: string): string[][] {
  try {
    // Spaces are kept, as Canvas's points row has them, unless every separator has one after it.
    const ltrim = !new RegExp(`${delimiter}[^ \\r\\n]`).test(text);
    return parse(text, { ...LENIENT, delimiter, ltrim, to: ROSTER_LIMITS.rows + 2 * LEADING_ROWS });
  } catch (error) {
    throw error instanceof CsvError
      ? new RequestError('roster-unreadable', error.message.slice(0, 200))
      : error;
  }
}

/** Throws `RequestError`. */
export function readRoster(bytes: Uint8Array): Roster {
  const text = decode(bytes);
  const separator = separatorOf(text);
  const roster = rosterFrom(cellsOf(text, separator), separator);
  const { headings, rows } = roster;
  if (rows.length === 0) {
    throw new RequestError(
      'roster-unreadable',
      'The roster needs a row of headings, and students.',
    );
  }
  const { columns, cellLength } = ROSTER_LIMITS;
  const tooLong = [headings, ...rows].flat().some(({ length }) => length > cellLength);
  if (rows.length > ROSTER_LIMITS.rows || headings.length > columns || tooLong) {
    const limits = `${ROSTER_LIMITS.rows} students, ${columns} identity columns and ${cellLength} characters a cell`;
    throw new RequestError('roster-too-large', `A roster has at most ${limits}.`);
  }
  return roster;
}

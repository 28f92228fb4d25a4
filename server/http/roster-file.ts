import { CsvError, parse } from 'csv-parse/sync';
import type { Roster } from '../../shared/gradebook/roster';
import { ROSTER_LIMITS, rosterFrom } from '../../shared/gradebook/roster';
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
    'roster-not-utf8',
    'The roster is not UTF-8 text. Save it as "CSV UTF-8".',
  );
}

/** The separator is the one that makes most of the headings. */
function separatorOf(text: string): string {
  const headings = (delimiter: string): number =>
    parse(text, { ...LENIENT, delimiter, to: 1, skip_records_with_error: true })[0]?.length ?? 0;
  return SEPARATORS.reduce((best, other) => (headings(other) > headings(best) ? other : best));
}

function cellsOf(text: string, delimiter: string): string[][] {
  try {
    // Room for the headings and for Canvas's two rows that are no students.
    return parse(text, { ...LENIENT, delimiter, to: ROSTER_LIMITS.rows + 4 });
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

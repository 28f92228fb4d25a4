import { stringify } from 'csv-stringify/sync';
import { asNoFormula, asText } from '../../shared/gradebook/cells';

type Cell = string | number;

const BYTE_ORDER_MARK = '\ufeff';

function encode(rows: Cell[][]): Buffer {
  const text = stringify(rows, {
    delimiter: '\t',
    record_delimiter: 'windows',
    // Programs that guess the separator must not split a name.
    quoted_match: /[,;\r\n]/,
    cast: { string: asText },
  });
  return Buffer.from(text, 'utf16le');
}

/**
 * UTF-16 with tabs: the one form that Excel opens alike whether its locale separates lists with
 * commas or semicolons. Made in slices, so that a long export stalls no room.
 */
export async function* spreadsheet(slices: AsyncIterable<Cell[][]>): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK, 'utf16le');
  for await (const slice of slices) yield encode(slice);
}

/** Programs get UTF-8 with commas, and numbers as they were typed. */
export function plainCsv(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    quoted_match: /[;\r\n]/,
    cast: { string: asNoFormula },
  });
}

/** Holds no text of a student's, and a platform must find its own cells unchanged. */
export function rosterCsv(rows: Cell[][], delimiter: string): string {
  return stringify(rows, { delimiter, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
}

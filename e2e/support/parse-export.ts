import { parse } from 'csv-parse/sync';

/** By column heading. */
export type ExportRow = Record<string, string>;

/** Text that looks like a number is exported as a formula. */
const TEXT_FORMULA = /^="(.*)"$/;

/** The rows of an exported file, as a spreadsheet shows them. */
export function parseExport(bytes: ArrayBuffer | Uint8Array): ExportRow[] {
  const text = new TextDecoder('utf-16le').decode(bytes);
  const rows = parse<ExportRow>(text, { columns: true, delimiter: '\t' });
  for (const row of rows) {
    for (const [heading, cell] of Object.entries(row)) {
      row[heading] = cell.replace(TEXT_FORMULA, '$1');
    }
  }
  return rows;
}

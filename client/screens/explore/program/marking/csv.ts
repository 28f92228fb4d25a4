import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { asText } from '../../../../../shared/gradebook/cells';
import type { ProgramTask } from '../../../../../shared/model/program-task';
import { decodeText } from '../../../../../shared/programs/decode';
import type { GradingSheet } from '../../../../../shared/programs/grading-sheet';
import { filledIn, readGradingSheet } from '../../../../../shared/programs/grading-sheet';
import { levelsPassed } from '../../../../../shared/programs/judge';
import type { Row } from './rows';
import { sheetEntryOf } from './rows';

const MOST_SHEET_BYTES = 20_000_000;

/** A program that guesses the separator must not split a student's text into a new cell. */
const FORM = { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ };

export async function readSheet(file: File): Promise<GradingSheet | undefined> {
  if (file.size > MOST_SHEET_BYTES) return undefined;
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  try {
    return readGradingSheet(parse(text, { skip_empty_lines: true }));
  } catch {
    return undefined;
  }
}

export function resultsCsv(task: ProgramTask, rows: readonly Row[]): Blob {
  const levels = task.levels.map(({ name }) => name);
  const records = rows.map((row) => {
    const { submission, results } = row;
    const marks = levels.map((_name, index) => results && Number(!results[index]?.failure));
    const { feedback } = sheetEntryOf(task, row);
    return [
      submission.student,
      submission.file,
      ...marks,
      results && levelsPassed(results),
      feedback,
    ];
  });
  const table = [['student', 'file', ...levels, 'passed', 'feedback'], ...records];
  return new Blob([stringify(table, { ...FORM, cast: { string: asText } })], { type: 'text/csv' });
}

/** Feedback begins with the page's own words, and Moodle must find its other cells unchanged. */
export function sheetCsv(task: ProgramTask, rows: readonly Row[], sheet: GradingSheet): Blob {
  const entries = rows.map((row) => sheetEntryOf(task, row));
  return new Blob([stringify(filledIn(sheet, entries), FORM)], { type: 'text/csv' });
}

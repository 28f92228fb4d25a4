// Moodle's grading worksheet. Its headings are in the teacher's language, so its columns are found
// by what they hold.
import type { Author } from './submissions';

const PARTICIPANT = /^\D+(\d+)$/;
const MAXIMUM = /^\d+[.,]\d+$/;
const FEEDBACK_HEADING = /feedback|retroaliment/i;

export interface GradingSheet {
  headings: string[];
  rows: string[][];
  /** The marks' column stands just before it. */
  maximumColumn: number;
  /** Absent if the assignment takes no feedback comments. */
  feedbackColumn?: number;
}

export interface SheetEntry {
  author: Author;
  /** From 0 to 1. Without one, the mark is the teacher's to give. */
  share?: number;
  feedback: string;
}

/** Moodle leaves punctuation out of a file's name. */
function lettersOf(text: string): string {
  return text.normalize().replace(/\P{L}/gu, '');
}

/**
 * The number finds the row, and the name guards against a worksheet from elsewhere. Where marking
 * is anonymous, the name is the identifier's word.
 */
export function rowOf(
  { rows }: GradingSheet,
  { student, participant }: Author,
): string[] | undefined {
  return rows.find(
    ([identifier = '', name = '']) =>
      PARTICIPANT.exec(identifier)?.[1] === participant &&
      [name, identifier].some((cell) => lettersOf(student).includes(lettersOf(cell))),
  );
}

/** Undefined for any other file, and for an assignment that is not marked in points. */
export function readGradingSheet([headings = [], ...rows]: string[][]): GradingSheet | undefined {
  const [first] = rows;
  if (!first || !rows.every(([identifier = '']) => PARTICIPANT.test(identifier))) return undefined;
  const maximumColumn = first.findLastIndex(
    (cell, column) => MAXIMUM.test(cell) && rows.every((row) => row[column] === cell),
  );
  if (maximumColumn < 2) return undefined;
  const feedback = headings.findIndex((heading) => FEEDBACK_HEADING.test(heading));
  return { headings, rows, maximumColumn, feedbackColumn: feedback < 0 ? undefined : feedback };
}

export function hasMark({ maximumColumn }: GradingSheet, row: readonly string[]): boolean {
  return /\d/.test(row[maximumColumn - 1] ?? '');
}

/** Moodle takes feedback as HTML, and it may quote a student's exception. */
function asHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Every other cell stays as it was. */
export function filledIn(sheet: GradingSheet, entries: readonly SheetEntry[]): string[][] {
  const { headings, rows, maximumColumn, feedbackColumn } = sheet;
  const byRow = new Map(entries.map((entry) => [rowOf(sheet, entry.author), entry]));
  const fill = (row: string[]): string[] => {
    const entry = byRow.get(row);
    if (entry?.share === undefined && (!entry || hasMark(sheet, row))) return row;
    const filled = [...row];
    if (feedbackColumn !== undefined) filled[feedbackColumn] = asHtml(entry.feedback);
    if (entry.share !== undefined) {
      const maximum = row[maximumColumn] ?? '';
      const mark = (entry.share * Number(maximum.replace(',', '.'))).toFixed(2);
      filled[maximumColumn - 1] = maximum.includes(',') ? mark.replace('.', ',') : mark;
    }
    return filled;
  };
  return [headings, ...rows.map(fill)];
}

import { identityColumns, isCanvas } from './columns';

export const ROSTER_LIMITS = {
  fileBytes: 5_000_000,
  rows: 5_000,
  /** Of identity columns, and of the characters in one of their cells. */
  columns: 20,
  cellLength: 300,
  /** Each is stored for as long as its room is. */
  uploads: 30,
} as const;

/** Who is in a course, as its learning platform exported them. It holds none of their marks. */
export interface Roster {
  separator: string;
  /** Of the identity columns. */
  headings: string[];
  /** Each as wide as `headings`. */
  rows: string[][];
  /** Canvas's row of maximum marks, which is no student. */
  pointsRow?: string[];
  /** The heading of Brightspace's last column, which holds "#" in every row. */
  endOfLine?: string;
}

/** A title or a note above the headings is looked for in this many rows. */
export const LEADING_ROWS = 10;

function filledIn(row: readonly string[]): number {
  return row.filter((cell) => cell.trim() !== '').length;
}

/** The rows from the headings on. Whatever stands above them fills far fewer cells. */
function tableIn(cells: readonly string[][]): string[][] {
  const fullest = Math.max(...cells.slice(0, LEADING_ROWS).map(filledIn));
  const first = cells.findIndex((row) => filledIn(row) > 0.6 * fullest);
  return first < 0 ? [] : cells.slice(first);
}

/** From all of a file's cells. */
export function rosterFrom(cells: readonly string[][], separator: string): Roster {
  const [headings = [], ...rest] = tableIn(cells);
  const columns = identityColumns(headings, rest);
  const identity = (row: readonly string[]): string[] => columns.map((column) => row[column] ?? '');
  // A total, or Canvas's points, has a label where a student has a name and a number.
  const isLabel = (row: string[]): boolean => columns.length > 2 && filledIn(row) === 1;
  const filled = rest.filter((row) => filledIn(identity(row)) > 0);
  const students = filled.filter((row) => !isLabel(identity(row)));
  const [top] = filled.map(identity);
  return {
    separator,
    headings: identity(headings),
    rows: students.map(identity),
    pointsRow: top && isCanvas(headings) && isLabel(top) ? top : undefined,
    endOfLine: headings.find((_heading, at) => students.every((row) => row[at]?.trim() === '#')),
  };
}

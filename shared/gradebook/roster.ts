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

/** How platforms head a column of marks, in whatever language: "Quiz (4101)", "Total (Real)". */
const MARKS_HEADING = /\s\(.+\)$|\sGrade\b|<.*>$|\[.*\]/;
const IDENTITY_HEADING =
  /id\b|\bid|n[uú]m|\bno\b|\bn[º°]|matr[ií]c|c[oó]d|\b(dni|nia|niu|ra)\b|user|usu|login/i;
/** 7, 7.50, 85 %, or a platform's way to say that there is none. */
const MARK = /^(-?(0|[1-9]\d{0,2})([.,]\d+)?\s?%?|-|EX|N\/A|)$/;

function isBlank(row: readonly string[]): boolean {
  return row.every((cell) => cell.trim() === '');
}

function isPointsRow([first = '', id = '']: readonly string[]): boolean {
  return id.trim() === '' && /^\s{2,}\S|^\s*Points Possible\s*$/i.test(first);
}

/** The positions of the columns that say who a student is. */
function identityColumns(headings: readonly string[], rows: readonly string[][]): number[] {
  const positions = headings.map((_heading, column) => column);
  // Canvas lets a teacher's own columns, such as notes, follow this one.
  const section = headings.includes('ID') ? headings.indexOf('Section') : -1;
  if (section >= 0) return positions.slice(0, section + 1);

  const cellsOf = (column: number): string[] => rows.map((row) => row[column]?.trim() ?? '');
  const holdsMarks = (column: number): boolean => cellsOf(column).every((cell) => MARK.test(cell));
  const looksLike = (column: number, pattern: RegExp): boolean =>
    pattern.test(headings[column]?.trim() ?? '');
  // From a platform's first column of marks on, all is marks, totals and timestamps.
  const first = positions.findIndex((column) => {
    if (column === 0 || !looksLike(column, MARKS_HEADING)) return false;
    return holdsMarks(column) || looksLike(column, /\sGrade\b|<.*>$|\(\d+\)$|:|total/i);
  });
  return positions.slice(0, first < 0 ? undefined : first).filter((column) => {
    if (column === 0 || looksLike(column, IDENTITY_HEADING)) return true;
    // An empty column is kept as the platform has it, unless it has no heading either.
    return isBlank(cellsOf(column)) ? !looksLike(column, /^$/) : !holdsMarks(column);
  });
}

/** From a file's cells, the first row of which is its headings. */
export function rosterFrom(cells: readonly string[][], separator: string): Roster {
  const [headings = [], ...all] = cells.filter((row) => !isBlank(row));
  const points = all.find(isPointsRow);
  const people = all.filter((row) => row !== points);
  const last = headings.length - 1;
  const hasEndOfLine = last > 0 && people.every((row) => row[last]?.trim() === '#');
  const columns = identityColumns(hasEndOfLine ? headings.slice(0, last) : headings, people);
  const identity = (row: readonly string[]): string[] => columns.map((column) => row[column] ?? '');
  return {
    separator,
    headings: identity(headings),
    rows: people.map(identity).filter((row) => !isBlank(row)),
    pointsRow: points && identity(points),
    endOfLine: hasEndOfLine ? headings[last] : undefined,
  };
}

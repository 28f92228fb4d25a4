export const ROSTER_LIMITS = {
  fileBytes: 5_000_000,
  /** An ODS or xlsx file is an archive. */
  unpackedBytes: 50_000_000,
  readingSeconds: 30,
  rows: 5_000,
  columnsInFile: 1_000,
  /** The most identity columns, and the most characters in one of their cells. */
  columns: 20,
  cellLength: 300,
  /** Each is stored for as long as its room is. */
  uploads: 30,
} as const;

/** Who is in a course, as its learning platform exported them. It holds none of their marks. */
export interface Roster {
  separator: string;
  /** Only the identity columns are kept. */
  headings: string[];
  /** Each as wide as `headings`. */
  rows: string[][];
  /** Canvas's row of maximum marks, which is no student. */
  pointsRow?: string[];
  /** The heading of Brightspace's last column, which holds "#" in every row. */
  endOfLine?: string;
}

/** A room's roster, and the column that its teacher chose for students' numbers, if any. */
export interface ChosenRoster {
  roster: Roster;
  column?: number;
}

/** What the teacher has said about a file. Whatever is left out is worked out from the file. */
export interface SheetChoices {
  hasHeadings?: boolean;
  /** The positions of the columns to keep. */
  kept?: number[];
}

/** How a file would be read. None of it is stored. */
export interface RosterPreview extends Required<SheetChoices> {
  headings: string[];
  /** The first few students, with all their cells. */
  rows: string[][];
  listed: number;
  /** The columns whose numbers a spreadsheet has rounded. */
  destroyed: number[];
}

import type { Figures } from '../referee/marks';
import type { WhyUnmatched } from './matching';
import { guessColumn, match } from './matching';
import type { Roster } from './roster';

/** What a gradebook's one column can hold. Each is a whole percentage. */
export const FIGURES = ['score', 'accuracy', 'participation'] as const;
export type Figure = (typeof FIGURES)[number];

const FULL_MARKS = 100;

interface Marked {
  name: string;
  studentNumber?: string;
  total: Figures;
}

/** A room's roster, and the column that its teacher chose for students' numbers, if any. */
export interface ChosenRoster {
  roster: Roster;
  column?: number;
}

/** How a roster fits the students, for the teacher to look over before importing. */
export interface RosterReport {
  columns: string[];
  /** The position in `columns` of the one that students' numbers are looked up in. */
  column: number;
  listed: number;
  matched: number;
  unmatched: { name: string; studentNumber?: string; why: WhyUnmatched }[];
}

export function reportOn(
  { roster, column: chosen }: ChosenRoster,
  students: readonly Marked[],
): RosterReport {
  const column = chosen ?? guessColumn(roster, students);
  const { matched, unmatched } = match(roster, column, students);
  return {
    columns: roster.headings,
    column,
    listed: roster.rows.length,
    matched: matched.size,
    unmatched: unmatched.map(({ student: { name, studentNumber }, why }) => ({
      name,
      studentNumber,
      why,
    })),
  };
}

/**
 * The roster's own rows, with one more column. A student who is not on it is left out, since one
 * unknown row aborts Moodle's whole import, and whoever has no marks gets none rather than a zero.
 */
export function gradebookRows(
  { roster, column }: ChosenRoster,
  students: readonly Marked[],
  { title, figure }: { title: string; figure: Figure },
): (string | number)[][] {
  const { headings, rows, pointsRow, endOfLine } = roster;
  const { matched } = match(roster, column ?? guessColumn(roster, students), students);
  const markAt = (position: number): number | undefined => {
    const student = matched.get(position);
    return student?.total[figure];
  };
  // Brightspace reads an item's type and maximum from its heading.
  const added =
    endOfLine === undefined
      ? [title]
      : [`${title} Points Grade <Numeric MaxPoints:${FULL_MARKS}>`, endOfLine];
  const ending = endOfLine === undefined ? [] : ['#'];
  return [
    [...headings, ...added],
    ...(pointsRow ? [[...pointsRow, FULL_MARKS, ...ending]] : []),
    ...rows.map((row, position) => [...row, markAt(position) ?? '', ...ending]),
  ];
}

import type { Figure } from './figures';
import type { Entrant } from './matching';
import { hasMark, match, rowsWithNoWork } from './matching';
import { platformOf } from './platforms';
import type { ChosenRoster } from './roster';

export interface MarkChoices {
  figure: Figure;
  /** What faultless work gets. */
  max: number;
  /** Homework counts as it stood at each student's own deadline. */
  byDeadline: boolean;
  /** Whoever has no work gets 0, and is not left out. */
  zeros: boolean;
}

/**
 * The roster's own rows, with one more column. A row with no mark is left out, since an empty cell
 * erases a mark in Moodle; so is a student who is not on the roster, who would abort its import.
 */
export function gradebookRows(
  chosen: ChosenRoster,
  students: readonly Entrant[],
  title: string,
  { figure, max, byDeadline, zeros }: MarkChoices,
): string[][] {
  const { roster } = chosen;
  const { headings, rows, pointsRow, endOfLine, separator } = roster;
  const matching = match(chosen, students);
  const percents = new Map<number, number | undefined>();
  // A row with no number could not have been matched, and would abort an import by numbers.
  for (const row of zeros ? rowsWithNoWork(roster, matching) : []) {
    if (rows[row]?.[matching.column]) percents.set(row, 0);
  }
  for (const [row, student] of matching.matched) {
    if (!hasMark(student)) continue;
    const figures = (byDeadline && student.homework?.inTime) || student.total;
    percents.set(row, figures[figure] ?? (zeros ? 0 : undefined));
  }

  // The platforms all read a point; a spreadsheet that separates with semicolons wants a comma.
  const point = separator === ';' && platformOf(roster) === 'other' ? ',' : '.';
  const scaled = (percent: number): string =>
    `${Math.round(percent * max) / 100}`.replace('.', point);
  // Brightspace reads an item's type and maximum from its heading.
  const added =
    endOfLine === undefined
      ? [title]
      : [`${title} Points Grade <Numeric MaxPoints:${max}>`, endOfLine];
  const ending = endOfLine === undefined ? [] : ['#'];
  return [
    [...headings, ...added],
    ...(pointsRow ? [[...pointsRow, scaled(100), ...ending]] : []),
    ...rows.flatMap((row, position) => {
      const percent = percents.get(position);
      return percent === undefined ? [] : [[...row, scaled(percent), ...ending]];
    }),
  ];
}

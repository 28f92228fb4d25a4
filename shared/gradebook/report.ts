// How a roster fits the students, for the teacher to look over before importing.
import { isAddress } from './columns';
import type { Entrant, WhyUnmatched } from './matching';
import { hasMark, match, rowsWithNoWork } from './matching';
import { RosterNames } from './names';
import type { Platform } from './platforms';
import { platformOf } from './platforms';
import type { ChosenRoster, Roster } from './roster';

/** Someone on the roster. */
export interface Listed {
  name: string;
  studentNumber: string;
}

type Typed = Pick<Entrant, 'id' | 'name' | 'studentNumber'>;

export interface Pair extends Typed {
  listedAs: string;
  /** The name is not the row's, though it is nobody else's either. */
  differs: boolean;
  score?: number;
}

export interface LeftOut extends Typed {
  why: WhyUnmatched;
  score?: number;
  /** The name on the row that has the student's number. */
  listedAs?: string;
  /** The one other row that has the student's whole name. */
  namesake?: Listed;
}

export interface RosterReport {
  columns: string[];
  /** The position in `columns` of the one that students' numbers are looked up in. */
  column: number;
  listed: number;
  matched: number;
  unmatched: LeftOut[];
  pairs: Pair[];
  /** Those on the roster who have no mark, whether or not they joined. */
  noWork: Listed[];
  /** How many of the pairs' marks hold work from after the deadline. */
  late: number;
  platform: Platform;
  separator: string;
  /** The heading for the platform to know students by. */
  key: string;
}

/** Moodle gives up on a file in which one row's identifier is empty, and every user has an address. */
function keyColumn({ headings, rows }: Roster, column: number): number {
  const complete = [...headings.keys()].find((at) => rows.every((row) => isAddress(row[at] ?? '')));
  return complete ?? column;
}

export function reportOn(chosen: ChosenRoster, students: readonly Entrant[]): RosterReport {
  const { roster } = chosen;
  const matching = match(chosen, students);
  const { column, matched, unmatched } = matching;
  const key = keyColumn(roster, column);
  const names = RosterNames.of(roster);
  const listed = (row: number): Listed => ({
    name: names.shown[row] ?? '',
    studentNumber: roster.rows[row]?.[column] || (roster.rows[row]?.[key] ?? ''),
  });
  const typed = (student: Entrant): Typed & { score?: number } => {
    const { id, name, studentNumber, total } = student;
    return { id, name, studentNumber, score: hasMark(student) ? total.score : undefined };
  };
  const theOnly = ([row, another]: number[]): Listed | undefined =>
    row === undefined || another !== undefined ? undefined : listed(row);
  return {
    columns: roster.headings,
    column,
    listed: roster.rows.length,
    matched: matched.size,
    unmatched: unmatched.map(({ student, why, numbered, called }) => {
      return {
        ...typed(student),
        why,
        listedAs: theOnly(numbered)?.name,
        namesake: theOnly(called),
      };
    }),
    pairs: [...matched].map(([row, student]) => {
      return {
        ...typed(student),
        listedAs: listed(row).name,
        differs: !names.fits(student.name, row),
      };
    }),
    noWork: rowsWithNoWork(roster, matching).map(listed),
    late: [...matched.values()].filter(({ homework }) => homework?.late).length,
    platform: platformOf(roster),
    separator: roster.separator,
    key: roster.headings[key] ?? '',
  };
}

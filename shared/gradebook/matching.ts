import type { Figures } from '../referee/marks';
import { RosterNames } from './names';
import { addTo, rowsIn, rowsWith } from './numbers';
import type { ChosenRoster, Roster } from './roster';

/** What the gradebook needs of a student's result. */
export interface Entrant {
  id: number;
  name: string;
  studentNumber?: string;
  removed: boolean;
  confirmed?: true;
  worked: boolean;
  total: Figures;
  homework?: { late: boolean; inTime: Figures };
}

/**
 * `shared`: more than one student gave this number, or more than one row has it. `other-name`: the
 * whole name is another row's. That and `removed` last until the teacher confirms the number.
 */
export type WhyUnmatched = 'no-number' | 'not-listed' | 'shared' | 'other-name' | 'removed';

export interface Unmatched {
  student: Entrant;
  why: WhyUnmatched;
  /** The positions of the rows with the student's number, and of others with their whole name. */
  numbered: number[];
  called: number[];
}

export interface Matching {
  column: number;
  /** Each student is under the position of their row in the roster. */
  matched: Map<number, Entrant>;
  unmatched: Unmatched[];
}

/** Headings that tend to hold what students know as their number, the likeliest first. */
const LIKELY_HEADINGS = [
  /SIS (User )?Id|OrgDefined|ID number|Student ID/i,
  /n[uú]m|matr[ií]c|\b(dni|legajo)\b/i,
  /\bid\b/i,
  /user|usu|login|mail|correo/i,
];

/** Leaves the rest of a result behind, which is many times larger. */
export function entrantOf(result: Entrant): Entrant {
  const { id, name, studentNumber, removed, confirmed, worked, total } = result;
  const homework = result.homework && {
    late: result.homework.late,
    inTime: result.homework.inTime,
  };
  return { id, name, studentNumber, removed, confirmed, worked, total, homework };
}

export function hasMark({ worked, total }: Entrant): boolean {
  return worked && total.score !== undefined;
}

/** The column in which most students' numbers are found; between equals, the likeliest heading. */
export function guessColumn(roster: Roster, students: readonly Entrant[]): number {
  const numbers = students.flatMap(({ studentNumber }) => studentNumber ?? []);
  const ranked = roster.headings.map((heading, column) => {
    const likeliness = LIKELY_HEADINGS.findIndex((pattern) => pattern.test(heading));
    const found = (lookUp: typeof rowsIn): number =>
      numbers.filter((number) => lookUp(roster, column, number).length === 1).length;
    const hasDigits = /[\d@]/.test(roster.rows[0]?.[column] ?? '');
    const place = likeliness < 0 ? LIKELY_HEADINGS.length + Number(!hasDigits) : likeliness;
    return { column, size: found(rowsWith), own: found(rowsIn), place };
  });
  return (
    ranked.sort((a, b) => b.size - a.size || b.own - a.own || a.place - b.place)[0]?.column ?? 0
  );
}

/** What stands in the way of one student, whatever the others have typed. */
function doubtAbout(
  roster: Roster,
  column: number,
  student: Entrant,
): Partial<Unmatched> & Omit<Unmatched, 'why'> {
  const { name, studentNumber, confirmed, removed } = student;
  const names = RosterNames.of(roster);
  const numbered = rowsWith(roster, column, studentNumber ?? '');
  const called = numbered.some((row) => names.fits(name, row)) ? [] : names.rowsCalled(name);
  const doubt = { student, numbered, called };
  if (numbered.length === 0) return { ...doubt, why: studentNumber ? 'not-listed' : 'no-number' };
  if (numbered.length > 1) return { ...doubt, why: 'shared' };
  if (confirmed) return doubt;
  if (removed) return { ...doubt, why: 'removed' };
  return called.length > 0 ? { ...doubt, why: 'other-name' } : doubt;
}

/** Where there is any doubt a student stays unmatched, for a mark must never go to another. */
export function match(
  { roster, column: chosen }: ChosenRoster,
  students: readonly Entrant[],
): Matching {
  const column = chosen ?? guessColumn(roster, students);
  const doubts = students.map((student) => doubtAbout(roster, column, student));
  const claims = new Map<number, Entrant[]>();
  for (const {
    student,
    why,
    numbered: [row],
  } of doubts) {
    if (!why && row !== undefined) addTo(claims, row, student);
  }
  const matched = new Map<number, Entrant>();
  for (const [row, claimants] of claims) {
    // An entry with no work has no mark to lose, and so contests nobody's.
    const [owner, rival] = claimants.some(hasMark) ? claimants.filter(hasMark) : claimants;
    if (owner && !rival) matched.set(row, owner);
  }
  const owners = new Set(matched.values());
  const unmatched = doubts
    .filter(({ student }) => !owners.has(student))
    .map((doubt) => ({ ...doubt, why: doubt.why ?? 'shared' }));
  return { column, matched, unmatched };
}

/** The rows with no mark, but for those that an unmatched student's work may belong to. */
export function rowsWithNoWork(roster: Roster, { matched, unmatched }: Matching): number[] {
  const names = RosterNames.of(roster);
  const inDoubt = new Set(
    unmatched.flatMap(({ student, numbered, called }) => {
      if (!hasMark(student)) return [];
      return [
        ...called,
        ...numbered.filter((row) => !student.removed || names.fits(student.name, row)),
      ];
    }),
  );
  return [...roster.rows.keys()].filter((row) => {
    const student = matched.get(row);
    return !inDoubt.has(row) && !(student && hasMark(student));
  });
}

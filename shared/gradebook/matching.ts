import type { Roster } from './roster';

interface Person {
  name: string;
  studentNumber?: string;
}

/** `shared`: more than one student gave this number, or more than one row has it. */
export type WhyUnmatched = 'no-number' | 'not-listed' | 'shared';

export interface Matching<Student> {
  /** By the position of the roster's row. */
  matched: Map<number, Student>;
  unmatched: { student: Student; why: WhyUnmatched }[];
}

/** Headings that tend to hold what students know as their number, the likeliest first. */
const LIKELY_HEADINGS = [
  /SIS User|OrgDefined|ID number/i,
  /n[uú]m|matr[ií]c/i,
  /\bid\b/i,
  /user|usu|login|mail|correo/i,
];

/** Without what differs between typists: letter case, spaces, and Brightspace's "#". */
function exactKey(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/^#/, '')
    .toUpperCase();
}

/** Also without dots, dashes and the leading zeros that a spreadsheet drops. */
function looseKey(text: string): string {
  const key = exactKey(text);
  return key.includes('@') ? key : key.replace(/[.\p{Pd}]/gu, '').replace(/^0+(?=.)/, '');
}

function grouped<Key, Item>(entries: readonly (readonly [Key, Item])[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const [key, item] of entries) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}

/** Where there is any doubt a student stays unmatched, for a mark must never go to another. */
export function match<Student extends Person>(
  roster: Roster,
  column: number,
  students: readonly Student[],
): Matching<Student> {
  const cells = roster.rows.map((row, position) => [row[column] ?? '', position] as const);
  const rowsBy = (keyOf: (text: string) => string): Map<string, number[]> =>
    grouped(
      cells.filter(([cell]) => keyOf(cell)).map(([cell, position]) => [keyOf(cell), position]),
    );
  const [exact, loose] = [rowsBy(exactKey), rowsBy(looseKey)];
  const claims = students.map((student) => {
    const number = student.studentNumber ?? '';
    return { student, rows: exact.get(exactKey(number)) ?? loose.get(looseKey(number)) ?? [] };
  });
  const claimants = grouped(
    claims.flatMap(({ student, rows }) => rows.map((row) => [row, student] as const)),
  );

  const matching: Matching<Student> = { matched: new Map(), unmatched: [] };
  for (const { student, rows } of claims) {
    const [row] = rows;
    if (row === undefined) {
      matching.unmatched.push({ student, why: student.studentNumber ? 'not-listed' : 'no-number' });
    } else if (rows.length === 1 && claimants.get(row)?.length === 1)
      matching.matched.set(row, student);
    else matching.unmatched.push({ student, why: 'shared' });
  }
  return matching;
}

/** The column in which most students' numbers are found; between equals, the likeliest heading. */
export function guessColumn(roster: Roster, students: readonly Person[]): number {
  const ranked = roster.headings.map((heading, column) => {
    const likeliness = LIKELY_HEADINGS.findIndex((pattern) => pattern.test(heading));
    const { size } = match(roster, column, students).matched;
    return { column, size, place: likeliness < 0 ? LIKELY_HEADINGS.length : likeliness };
  });
  return ranked.sort((a, b) => b.size - a.size || a.place - b.place)[0]?.column ?? 0;
}

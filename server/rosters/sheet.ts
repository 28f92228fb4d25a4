// From a file's cells to a roster: where its table is, and which columns are kept.
import { RequestError } from '../../shared/protocol';
import {
  identityColumns,
  isAddress,
  isCanvas,
  isNumber,
  namesIdentity,
} from '../../shared/gradebook/columns';
import { asWritten, isDestroyed } from '../../shared/gradebook/numbers';
import type { Roster, RosterPreview, SheetChoices } from '../../shared/gradebook/roster';
import { ROSTER_LIMITS } from '../../shared/gradebook/roster';

export interface Sheet {
  cells: string[][];
  separator: string;
}

/** A title or a note above the headings is looked for in this many rows. */
export const LEADING_ROWS = 30;
const ROWS_SHOWN = 5;
const TOTAL = /^(total(s|es)?|totais|(overall )?average|promedio|média):?$/i;

function filledIn(row: readonly string[]): number {
  return row.filter((cell) => cell.trim() !== '').length;
}

/** A rule of dashes does not. */
function saysSomething(cell: string): boolean {
  return /[\p{L}\p{N}]/u.test(cell);
}

function identifies(cell: string): boolean {
  return isAddress(cell) || isNumber(cell);
}

/** Unlike a workbook's cover or its notes. */
export function listsPeople(cells: readonly string[][]): boolean {
  return cells.filter((row) => row.map(asWritten).some(identifies)).length > 1;
}

/** A title fills far fewer cells than the table does, though headings or a student may fill few too. */
function rowsOfTable(cells: readonly string[][]): string[][] {
  const rows = cells.filter((row) => row.some(saysSomething));
  const fullest = Math.max(0, ...rows.slice(0, LEADING_ROWS).map(filledIn));
  const full = rows.findIndex((row) => filledIn(row) > 0.6 * fullest);
  const [below = []] = rows.slice(full);
  const belongs = (row: string[]): boolean =>
    filledIn(row) > 1 &&
    row.some(
      (cell, at) => identifies(below[at] ?? '') && (identifies(cell) || namesIdentity(cell)),
    );
  let first = Math.max(0, full);
  while (first > 0 && belongs(rows[first - 1] ?? [])) first -= 1;
  // Headings may stand under a row that groups them.
  const [top = [], second = []] = rows.slice(first);
  const isGrouping =
    !top.some(identifies) &&
    !second.some(identifies) &&
    second.filter(namesIdentity).length > top.filter(namesIdentity).length;
  return rows.slice(first + Number(isGrouping));
}

function startsWithHeadings([top = [], ...rest]: readonly string[][]): boolean {
  const below = (at: number): string[] => rest.slice(0, LEADING_ROWS).map((row) => row[at] ?? '');
  const isLikeThoseBelow = (cell: string, at: number): boolean =>
    isAddress(cell) ||
    (isNumber(cell) &&
      cell.length > 4 &&
      below(at).some((other) => isNumber(other) && other.length === cell.length));
  if (top.some(isLikeThoseBelow)) return false;
  if (top.some(namesIdentity)) return true;
  return (
    !top.some(isNumber) &&
    top.some((cell, at) => /^\P{Nd}+$/u.test(cell) && below(at).some(identifies))
  );
}

/** As a spreadsheet calls it: A to Z, then AA. */
function letterOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letterOf(Math.floor(column / 26) - 1) + last;
}

function tableIn(
  { cells }: Sheet,
  choices: SheetChoices,
): RosterPreview & { pointsRow?: string[] } {
  const all = rowsOfTable(cells);
  const width = Math.max(0, ...all.map((row) => row.findLastIndex((cell) => cell.trim()) + 1));
  if (width > ROSTER_LIMITS.columnsInFile) throw tooLarge();
  const whole = all.map((row) =>
    Array.from({ length: width }, (_, at) => asWritten(row[at] ?? '')),
  );
  const { hasHeadings = startsWithHeadings(whole) } = choices;
  const given = hasHeadings ? (whole.shift() ?? []) : [];
  const headings = Array.from({ length: width }, (_, at) => given[at] || letterOf(at));
  const suggested = identityColumns(hasHeadings ? given : headings, whole);
  const kept = [...headings.keys()].filter((at) => (choices.kept ?? suggested).includes(at));

  const who = (row: string[]): string[] =>
    [...new Set([...suggested, ...kept])].flatMap((at) => row[at] || []);
  const filled = whole.filter((row) => who(row).some(saysSomething));
  const [top = []] = filled;
  // Canvas's row of points has only a label, where a student has a name and an id.
  const hasPoints = isCanvas(headings) && who(top).length === 1;
  const rows = filled
    .slice(Number(hasPoints))
    .filter((row) => !TOTAL.test(row.find(Boolean) ?? ''));
  if (rows.length === 0) {
    throw new RequestError('roster-unreadable', 'The file lists no students.');
  }
  if (rows.length > ROSTER_LIMITS.rows) throw tooLarge();
  const destroyed = [...headings.keys()].filter((at) =>
    rows.some((row) => isDestroyed(row[at] ?? '')),
  );
  // Canvas knows its row of points by a label that it indents.
  const pointsRow = hasPoints
    ? headings.map((_, at) => (at === top.findIndex(Boolean) ? `    ${top[at]}` : ''))
    : undefined;
  return { hasHeadings, headings, kept, rows, listed: rows.length, destroyed, pointsRow };
}

export function tooLarge(): RequestError {
  const { rows, columns, cellLength } = ROSTER_LIMITS;
  const limits = `${rows} students, ${columns} identity columns and ${cellLength} characters a cell`;
  return new RequestError('roster-too-large', `A roster has at most ${limits}.`);
}

export function previewOf(sheet: Sheet, choices: SheetChoices = {}): RosterPreview {
  const { hasHeadings, headings, kept, rows, listed, destroyed } = tableIn(sheet, choices);
  const cut = (row: string[]): string[] =>
    row.map((cell) => cell.slice(0, ROSTER_LIMITS.cellLength));
  const shown = rows.slice(0, ROWS_SHOWN).map(cut);
  return { hasHeadings, headings: cut(headings), kept, rows: shown, listed, destroyed };
}

/** Throws `RequestError`. */
export function rosterFrom(sheet: Sheet, choices: SheetChoices = {}): Roster {
  const { headings, kept, rows, destroyed, pointsRow } = tableIn(sheet, choices);
  if (kept.length === 0) throw new RequestError('invalid-command', 'Keep at least one column.');
  const lost = destroyed.find((at) => kept.includes(at));
  if (lost !== undefined) {
    const example = rows.map((row) => row[lost] ?? '').find(isDestroyed);
    throw new RequestError(
      'roster-numbers-destroyed',
      `A spreadsheet has destroyed the numbers under "${headings[lost]}", such as ${example}. Export the list again, and upload it without opening it.`,
    );
  }
  const identity = (row: readonly string[]): string[] => kept.map((at) => row[at] ?? '');
  const roster = {
    separator: sheet.separator,
    headings: identity(headings),
    rows: rows.map(identity),
    pointsRow: pointsRow && identity(pointsRow),
    endOfLine: headings.find((_heading, at) => rows.every((row) => row[at] === '#')),
  };
  const isTooLong = (row: string[]): boolean =>
    row.some(({ length }) => length > ROSTER_LIMITS.cellLength);
  if (kept.length > ROSTER_LIMITS.columns || [roster.headings, ...roster.rows].some(isTooLong)) {
    throw tooLarge();
  }
  return roster;
}

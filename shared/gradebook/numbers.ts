// Student numbers as people type them and spreadsheets save them, and looking one up on a roster.
import { withAsciiDigits } from '../model/digits';
import { isAddress, nameColumns } from './columns';
import type { ChosenRoster, Roster } from './roster';

/** 12,345.0 or 12.345,00. With no decimals, the dots may be the number's own. */
const GROUPED_FLOAT = /^(\d{1,3}([.,'\s])\d{3}(?:\2\d{3})*)(?!\2)[.,]00?$/;

/** 2.0260011E7 and 2.02600110E7 have all their digits, and so are 20260011. */
function expanded(cell: string, first: string, rest: string, exponent: string): string {
  const whole = rest.slice(0, Number(exponent));
  const isExact = whole.length === Number(exponent) && /^0*$/.test(rest.slice(whole.length));
  return isExact ? first + whole : cell;
}

/** Strips what programs add to a number: the ="…" or ' that keeps it text, or a float's form. */
export function asWritten(cell: string): string {
  return cell
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=\d)/, '')
    .replace(/^(\d)[.,](\d{1,14})E\+?(\d+)$/i, expanded)
    .replace(GROUPED_FLOAT, (_cell, whole: string) => whole.replace(/\D/g, ''))
    .replace(/^(\d+)[.,]00?$/, '$1');
}

/** 2,026E+11: its last digits are lost for good. */
export function isDestroyed(cell: string): boolean {
  return /^\d([.,]\d+E\+?|E\+)\d+$/i.test(cell);
}

/** Strips what differs between typists: script, letter case, spaces, and Brightspace's "#". */
function exactKey(text: string): string {
  if (/^\d*$/.test(text)) return text;
  return asWritten(withAsciiDigits(text.normalize('NFKC')))
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/^#/, '')
    .toUpperCase();
}

/** Also without punctuation, and the leading zeros that a spreadsheet drops. */
function loosened(key: string): string {
  return key.includes('@') ? key : key.replace(/[.,'’/\p{Pd}]/gu, '').replace(/^0+(?=.)/, '');
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

type Index = Record<'exact' | 'loose', Map<string, number[]>>;

/** A roster never changes, and is looked in at every join. */
const indexes = new WeakMap<Roster, Index[]>();

export function indexOf(roster: Roster, column: number): Index {
  const known = indexes.get(roster) ?? [];
  if (known[column]) return known[column];
  const index: Index = { exact: new Map(), loose: new Map() };
  for (const [position, row] of roster.rows.entries()) {
    const key = exactKey(row[column] ?? '');
    if (key) addTo(index.exact, key, position);
    if (loosened(key)) addTo(index.loose, loosened(key), position);
  }
  known[column] = index;
  indexes.set(roster, known);
  return index;
}

/** The positions of the rows that have this number in the column. */
export function rowsIn(roster: Roster, column: number, number: string): number[] {
  const { exact, loose } = indexOf(roster, column);
  const key = exactKey(number);
  return exact.get(key) ?? loose.get(loosened(key)) ?? [];
}

/** An e-mail address is its owner's in any column, so it serves a student who has no number. */
export function rowsWith(roster: Roster, column: number, number: string): number[] {
  for (const at of isAddress(number) ? [column, ...roster.headings.keys()] : [column]) {
    const rows = rowsIn(roster, at, number);
    if (rows.length > 0) return rows;
  }
  return [];
}

/** Until the teacher has chosen a column, the number may be in any that is not a name's. */
export function isListed({ roster, column }: ChosenRoster, number: string): boolean {
  if (column !== undefined) return rowsWith(roster, column, number).length > 0;
  const names = nameColumns(roster.headings, roster.rows);
  return roster.headings.some(
    (_, at) => !names.includes(at) && rowsIn(roster, at, number).length > 0,
  );
}

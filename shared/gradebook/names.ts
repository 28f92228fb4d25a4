// Whether the name that a student typed is the one on a roster's row.
import { nameColumns } from './columns';
import { addTo } from './numbers';
import type { Roster } from './roster';

/** Scripts that put no space between the parts of a name. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
/** Letters that Unicode does not take apart, as a keyboard without them has them. */
const PLAIN: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** A name's parts have no order, case or accents, nor the "(2)" that a room may have added. */
function partsOf(name: string): Set<string> {
  const plain = name
    .replace(/ \(\d+\)$/, '')
    .replace(UNSPACED, ' $& ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[łøđıßæœ]/g, (letter) => PLAIN[letter] ?? letter);
  return new Set(plain.match(/[\p{L}\p{N}]+/gu));
}

function sharedBy(a: Set<string>, b: Set<string>): number {
  return [...a].filter((part) => b.has(part)).length;
}

export class RosterNames {
  static readonly #made = new WeakMap<Roster, RosterNames>();

  /** Each row's name. All are empty if the roster has no names. */
  readonly shown: string[];
  readonly #parts: Set<string>[];
  readonly #rowsByPart = new Map<string, number[]>();
  readonly #typed = new Map<string, Set<string>>();

  static of(roster: Roster): RosterNames {
    const names = this.#made.get(roster) ?? new RosterNames(roster);
    this.#made.set(roster, names);
    return names;
  }

  private constructor({ headings, rows }: Roster) {
    const columns = nameColumns(headings, rows);
    const cellsOf = (row: string[]): string[] => columns.flatMap((at) => row[at] || []);
    this.#parts = rows.map((row) => partsOf(cellsOf(row).join(' ')));
    // Some platforms give the whole name twice, in two orders.
    this.shown = rows.map((row, at) => {
      const cells = cellsOf(row);
      const isTwice = cells.length > 1 && partsOf(cells[0] ?? '').size === this.#parts[at]?.size;
      return cells.slice(0, isTwice ? 1 : undefined).join(' ');
    });
    for (const [row, parts] of this.#parts.entries()) {
      for (const part of parts) addTo(this.#rowsByPart, part, row);
    }
  }

  /** Taking a name apart is the slow part of matching, so it is done once. */
  partsOfTyped(name: string): Set<string> {
    const parts = this.#typed.get(name) ?? partsOf(name);
    this.#typed.set(name, parts);
    return parts;
  }

  /** One of the two may leave parts out: "Ana" and "Ana Ruiz Gil" both fit "Ruiz, Ana". */
  fits(name: string, row: number): boolean {
    const [typed, listed = new Set<string>()] = [this.partsOfTyped(name), this.#parts[row]];
    if (listed.size === 0) return true;
    return typed.size > 0 && sharedBy(typed, listed) === Math.min(typed.size, listed.size);
  }

  /** The rows that fit a whole name. A first name alone is not one, unless the row has no more. */
  rowsCalled(name: string): number[] {
    const typed = this.partsOfTyped(name);
    const lists = [...typed].map((part) => this.#rowsByPart.get(part) ?? []);
    // Such a row shares two parts, so the commonest need not be looked through.
    const rarer = lists.sort((a, b) => b.length - a.length).slice(typed.size > 1 ? 1 : 0);
    return [...new Set(rarer.flat())].filter((row) => {
      const listed = this.#parts[row] ?? new Set<string>();
      const fewest = Math.min(typed.size, listed.size);
      return sharedBy(typed, listed) === fewest && (fewest > 1 || typed.size === listed.size);
    });
  }
}

// Ids, edges and groups as people type them, in the editor and in the explorer's address.
import type { ProcessId } from '../../../shared/model/message';
import type { Path } from '../../../shared/model/problems';
import { InvalidFile, sketch } from '../../../shared/model/problems';
import type { Edge } from '../../../shared/model/topology';

const ARROW = /\s*(?:[-–—=]*>|[→⇒⟶➔➜])\s*/g;

export function unreadable(path: Path, found: string, example: string): InvalidFile {
  return new InvalidFile([{ type: 'unreadable', path, found: sketch(found), example }]);
}

export function itemsOf(text: string, separators = /[,;]/): string[] {
  return text
    .normalize('NFKC')
    .split(separators)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The screens write "P3", so people do too. Like every reader here, it throws `InvalidFile`. */
export function readNumber(text: string, path: Path): number {
  const [, digits] = /^p?(\d+)$/i.exec(text.normalize('NFKC').trim()) ?? [];
  if (digits === undefined) throw unreadable(path, text, '3');
  return Number(digits);
}

/** "1, 2, 3", "[1 2 3]" or "P1 -> P2 -> P3", which may end where it began. */
export function readIds(text: string, path: Path): ProcessId[] {
  const listed = text.normalize('NFKC').replace(ARROW, ',');
  const ids = itemsOf(listed, /[\s,;()[\]{}]/).map((item) => readNumber(item, path));
  const closesRing = listed !== text.normalize('NFKC') && ids.length > 2 && ids[0] === ids.at(-1);
  return closesRing ? ids.slice(0, -1) : ids;
}

/** In an address, where commas part the items, dots part the numbers of one item. */
export function readNumbers(text: string, path: Path): number[] {
  return itemsOf(text, /[\s.,;()[\]]/).map((item) => readNumber(item, path));
}

/** "1, 2 / 3, 4". */
export function readGroups(text: string, path: Path): ProcessId[][] {
  return itemsOf(text, /[/|]/).map((group) => readNumbers(group, path));
}

/** "1-2, 2-3", or the path "1-2-3". */
export function readEdges(text: string, path: Path): Edge[] {
  const joined = text.replace(/\s*(?:<?[-–—]+>?|↔)\s*/g, '-');
  return itemsOf(joined, /[\s,;]/).flatMap((item) => {
    if (!/^[^-]+(-[^-]+)+$/.test(item)) throw unreadable(path, item, '1-2');
    const ids = item.split('-').map((end) => readNumber(end, path));
    return ids.slice(1).map((id, place): Edge => [ids[place] ?? id, id]);
  });
}

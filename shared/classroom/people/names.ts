import { withAsciiDigits } from '../../model/digits';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { People, Student } from './students';

/** Characters that Unicode says show as nothing. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}]/gu;
/** Those of them that change how a neighbour looks: Persian half-spaces, and parts of emoji. */
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}]/u;
const SHAPING_NOTHING = /(^|[ \p{Script=Latin}])\p{Default_Ignorable_Code_Point}+/gu;
/** The empty Braille cell is blank, though Unicode counts it as a symbol. */
const BLANK = /[\s\u2800]+/g;

function tidy(typed: string): string {
  return typed
    .replace(BLANK, ' ')
    .replace(INVISIBLE, (character) => (SHAPING.test(character) ? character : ''))
    .replace(SHAPING_NOTHING, '$1')
    .replace(BLANK, ' ')
    .normalize('NFC')
    .trim();
}

/** Names that a reader can't tell apart have the same look. */
function lookOf(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC');
}

/** A second "Ana" becomes "Ana (2)", so that the teacher can tell them apart. */
export function nameFor({ students }: People, typed: string, owner?: Student): string {
  const name = tidy(typed);
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name) || [...name].length > ROOM_LIMITS.nameLength) {
    throw new RequestError('bad-name', `a name has 1 to ${ROOM_LIMITS.nameLength} characters`);
  }
  const taken = new Set<string>();
  for (const other of students.values()) {
    if (other !== owner) taken.add(lookOf(other.name));
  }
  let unique = name;
  for (let count = 2; taken.has(lookOf(unique)); count += 1) unique = `${name} (${count})`;
  return unique;
}

export function studentNumberFrom(typed = ''): string | undefined {
  const number = withAsciiDigits(tidy(typed));
  const most = ROOM_LIMITS.studentNumberLength;
  if (number.length > most) {
    throw new RequestError('number-too-long', `a student number has at most ${most} characters`);
  }
  return number || undefined;
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Case, accents, spaces and the "(2)" that the room may have added make no difference. */
export function isSameName(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => plain(name.replace(/ \(\d+\)$/, '')) || name);
  return first === second;
}

/** The key ignores case, punctuation and leading zeros, but an e-mail address's dots count. */
export function numberKey(number: string): string {
  if (number.includes('@')) return number.toLowerCase().replaceAll(' ', '');
  return plain(withAsciiDigits(number)).replace(/^0+/, '') || number;
}

export function isSameNumber(a: string | undefined, b: string | undefined): boolean {
  if (!a || !b) return false;
  return numberKey(a) === numberKey(b);
}

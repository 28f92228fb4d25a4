import type { Algorithm, Fact, MemorySummary } from '../model/algorithm';
import { entriesOn } from '../model/kinds';
import type { Language } from '../model/language';
import { LANGUAGES } from '../model/language';
import type { Payload, ProcessId } from '../model/message';

const MOST_NAMED = 6;
const LIST_FORMATS = new Map(
  LANGUAGES.map((language) => [
    language,
    new Intl.ListFormat(language === 'en' ? 'en-GB' : language),
  ]),
);
const OTHERS = { en: 'others', es: 'más', pt: 'outros' };

export function listIn(language: Language, items: readonly string[]): string {
  return LIST_FORMATS.get(language)?.format(items) ?? '';
}

/** "P3, P4 and P5". A long list is cut short. */
export function processesIn(language: Language, ids: readonly ProcessId[]): string {
  const names = ids.map((id) => `P${id}`);
  if (names.length <= MOST_NAMED) return listIn(language, names);
  const first = names.slice(0, MOST_NAMED - 2);
  return listIn(language, [...first, `${names.length - first.length} ${OTHERS[language]}`]);
}

export function kindLabelIn(language: Language, { kinds }: Algorithm, kind: string): string {
  return kinds.find(({ name }) => name === kind)?.label[language] ?? kind;
}

function fill(template: string, values: readonly (number | string)[]): string {
  return template.replace(/\{(\d)\}/g, (_whole, index: string) => `${values[Number(index)]}`);
}

/** What is written on a message: "7", "[3, 5]", "5 by 3" or "term 4". */
export function writtenOnIn(language: Language, algorithm: Algorithm, payload: Payload): string {
  const written = entriesOn(algorithm, payload).map(([field, value]) => {
    const text = typeof value === 'number' ? value : `[${value.join(', ')}]`;
    return fill(field.written?.[language] ?? '{0}', [text]);
  });
  return written.join(' ');
}

/** "OK", "Election 7", "Election [3, 5]". */
export function messageIn(language: Language, algorithm: Algorithm, payload: Payload): string {
  const label = kindLabelIn(language, algorithm, payload.kind);
  return `${label} ${writtenOnIn(language, algorithm, payload)}`.trim();
}

/** One of the algorithm's phrases, with its values filled in. */
export function factIn(language: Language, { phrases }: Algorithm, [key, ...values]: Fact): string {
  return fill(phrases[key]?.[language] ?? key, values);
}

/** What a process remembers, as it is told to its player. */
export function remindersIn(
  language: Language,
  { reminders }: Algorithm,
  { states, facts = [] }: MemorySummary,
): string {
  const told = [...states.map((state): Fact => [state]), ...facts].flatMap(([key, ...values]) => {
    const reminder = reminders[key];
    return reminder ? fill(reminder[language], values) : [];
  });
  return told.join(' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

import type { Algorithm } from '../model/algorithm';
import type { Language } from '../model/language';
import { LANGUAGES } from '../model/language';
import type { ProcessId } from '../model/message';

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

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

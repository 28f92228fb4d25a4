import type { Language, Localized } from '../../shared/model/language';
import { LANGUAGES } from '../../shared/model/language';
import { recall, remember } from './storage';

export const LANGUAGE_NAMES: Localized = { en: 'English', es: 'Español', pt: 'Português' };

function preferredLanguage(): Language {
  const wishes = [recall<string>('localStorage', 'language'), ...navigator.languages];
  for (const wish of wishes) {
    const known = LANGUAGES.find((language) => language === wish?.toLowerCase().split('-')[0]);
    if (known) return known;
  }
  return 'en';
}

let current = $state(preferredLanguage());

export function language(): Language {
  return current;
}

/** For `Intl`, and the page's `lang`. */
export function locale(): string {
  return current === 'pt' ? 'pt-BR' : current;
}

export function setLanguage(chosen: Language): void {
  current = chosen;
  document.documentElement.lang = locale();
  remember('localStorage', 'language', chosen);
}

/** Picks the reader's language, reactively: `say(rule.when)`, or `$derived(say(dictionary))`. */
export function say<Value>(text: Localized<Value>): Value {
  return text[current];
}

/** "P3, P4 and P5". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

document.documentElement.lang = locale();

export const LANGUAGES = ['en', 'es', 'pt'] as const;

/** English, Spanish and Brazilian Portuguese. */
export type Language = (typeof LANGUAGES)[number];

/** One value for every language, so that a missing translation is a type error. */
export type Localized<Value = string> = Readonly<Record<Language, Value>>;

export function localize<Value>(inLanguage: (language: Language) => Value): Localized<Value> {
  return { en: inLanguage('en'), es: inLanguage('es'), pt: inLanguage('pt') };
}

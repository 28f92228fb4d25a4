import type { Localized } from '../../shared/model/language';

/** English sets the shape, so a string that another language lacks is a type error. */
export function dictionary<Words>(words: {
  en: Words;
  es: NoInfer<Words>;
  pt: NoInfer<Words>;
}): Localized<Words> {
  return words;
}

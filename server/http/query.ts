import type { Request } from 'express';
import { RequestError } from '../../shared/protocol';
import type { Language } from '../../shared/model/language';
import { LANGUAGES } from '../../shared/model/language';

export function languageOf(request: Request): Language {
  const { lang = 'en' } = request.query;
  const language = LANGUAGES.find((known) => String(lang).toLowerCase().split('-')[0] === known);
  if (language) return language;
  throw new RequestError('invalid-command', `lang must be one of ${LANGUAGES.join(', ')}.`);
}

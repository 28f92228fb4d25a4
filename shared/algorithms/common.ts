import type { AlgorithmText } from '../model/algorithm';
import type { Field } from '../model/kinds';
import type { Localized } from '../model/language';

/** An algorithm's words, but for those that stand beside its diagnosis. */
export type Words<RuleName extends string = string> = Omit<AlgorithmText<RuleName>, 'causes'>;

export const ID = {
  name: 'id',
  type: 'id',
  label: { en: 'Id', es: 'Id', pt: 'Id' },
  asked: { en: 'with which id?', es: '¿con qué id?', pt: 'com qual id?' },
} as const satisfies Field;

export const ELECTION: Localized = { en: 'Election', es: 'Elección', pt: 'Eleição' };

export const ELECTED: Localized = { en: 'Elected', es: 'Elegido', pt: 'Eleito' };

export const SEND_NOTHING: Localized = {
  en: 'Send nothing.',
  es: 'No envíes nada.',
  pt: 'Não envie nada.',
};

export const NOT_SCORED: Localized = {
  en: 'No textbook says what to do, so the move is not scored.',
  es: 'Ningún libro dice qué hacer, así que la jugada no puntúa.',
  pt: 'Nenhum livro diz o que fazer, então a jogada não pontua.',
};

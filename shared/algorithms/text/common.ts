import type { Algorithm } from '../../model/algorithm';
import type { Localized } from '../../model/language';

/** The part of an algorithm that is for people. */
export type AlgorithmText = Pick<
  Algorithm,
  'family' | 'label' | 'summary' | 'kinds' | 'rules' | 'terms' | 'phrases' | 'bounds'
>;

export const ELECTION: Localized = { en: 'Election', es: 'Elección', pt: 'Eleição' };

export const ELECTED: Localized = { en: 'Elected', es: 'Elegido', pt: 'Eleito' };

export const SEND_NOTHING: Localized = {
  en: 'Send nothing.',
  es: 'No envíes nada.',
  pt: 'Não envie nada.',
};

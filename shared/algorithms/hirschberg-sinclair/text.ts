import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import type { Words } from '../common';
import { RULE_CARD } from './rule-card';
import type { ProbingRule } from './rules';

export const TEXT: Words<ProbingRule> = {
  family: { name: 'hirschberg-sinclair', label: localize(() => 'Hirschberg–Sinclair') },
  label: localize(() => 'Hirschberg–Sinclair'),
  summary: {
    en: 'Candidates probe both ways round the ring, twice as far in each round.',
    es: 'Los candidatos sondean el anillo en ambos sentidos, el doble de lejos en cada ronda.',
    pt: 'Os candidatos sondam o anel nos dois sentidos, duas vezes mais longe a cada rodada.',
  },
  rules: RULE_CARD,
  definitions: [
    {
      name: { en: 'Onward and back', es: 'Adelante y de vuelta', pt: 'Adiante e de volta' },
      meaning: {
        en: 'Onward is away from the side that a message came from, and back is toward it.',
        es: 'Adelante es alejándose del lado del que vino el mensaje; de vuelta, hacia él.',
        pt: 'Adiante é para longe do lado de onde a mensagem veio; de volta é em direção a ele.',
      },
    },
    {
      name: { en: 'Reach', es: 'Alcance', pt: 'Alcance' },
      meaning: {
        en: 'The hops on the Probes that you last sent with your own id.',
        es: 'Los saltos de las últimas Sondas que enviaste con tu propio id.',
        pt: 'Os saltos das últimas Sondas que você enviou com seu próprio id.',
      },
    },
  ],
  phrases: {
    'not-stood': { en: 'Has not stood', es: 'Sin presentarse', pt: 'Não se candidatou' },
    candidate: { en: 'Has stood', es: 'Se presentó', pt: 'Candidatou-se' },
    leader: { en: 'Leader', es: 'Líder', pt: 'Líder' },
    'non-leader': { en: 'Non-leader', es: 'No líder', pt: 'Não líder' },
    reach: { en: 'reach {0}', es: 'alcance {0}', pt: 'alcance {0}' },
    'replied-neither': { en: 'no Reply yet', es: 'aún sin Respuesta', pt: 'ainda sem Resposta' },
    'replied-next': {
      en: 'next has replied',
      es: 'respondió el siguiente',
      pt: 'o próximo respondeu',
    },
    'replied-previous': {
      en: 'previous has replied',
      es: 'respondió el anterior',
      pt: 'o anterior respondeu',
    },
    message: {
      en: 'Waiting for a message from either side.',
      es: 'Esperando un mensaje de cualquier lado.',
      pt: 'Esperando uma mensagem de qualquer lado.',
    },
    replies: {
      en: 'Waiting for a Reply from each side. One may never come.',
      es: 'Esperando una Respuesta de cada lado. Puede que alguna no llegue.',
      pt: 'Esperando uma Resposta de cada lado. Alguma pode nunca chegar.',
    },
  },
  reminders: {
    'not-stood': {
      en: 'You have not stood for leader.',
      es: 'No te has presentado a líder.',
      pt: 'Você não se candidatou a líder.',
    },
    leader: { en: 'You have won.', es: 'Has ganado.', pt: 'Você venceu.' },
    reach: {
      en: 'You stood, with a reach of {0}.',
      es: 'Te presentaste, con alcance {0}.',
      pt: 'Você se candidatou, com alcance {0}.',
    },
    'replied-neither': { en: 'No Reply yet.', es: 'Aún sin Respuesta.', pt: 'Ainda sem Resposta.' },
    'replied-next': {
      en: 'Next has replied.',
      es: 'El siguiente ya respondió.',
      pt: 'O próximo já respondeu.',
    },
    'replied-previous': {
      en: 'Previous has replied.',
      es: 'El anterior ya respondió.',
      pt: 'O anterior já respondeu.',
    },
  },
  timers: {},
};

export const ANY_STARTERS: Localized = {
  en: 'any number of starters',
  es: 'cualquier número de iniciadores',
  pt: 'qualquer número de iniciadores',
};

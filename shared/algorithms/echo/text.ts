import type { Localized } from '../../model/language';
import type { Words } from '../common';
import { RULE_CARD } from './rule-card';
import type { EchoRule } from './rules';

export const TEXT: Words<EchoRule> = {
  family: { name: 'echo', label: { en: 'Echo', es: 'Eco', pt: 'Eco' } },
  label: { en: 'Echo with extinction', es: 'Eco con extinción', pt: 'Eco com extinção' },
  summary: {
    en: 'Each starter floods a wave through any network, and only the highest wave comes back.',
    es: 'Cada iniciador inunda cualquier red con una ola, y solo vuelve la ola mayor.',
    pt: 'Cada iniciador inunda uma rede qualquer com uma onda, e só a maior onda volta.',
  },
  rules: RULE_CARD,
  definitions: [
    {
      name: { en: 'Your wave', es: 'Tu ola', pt: 'Sua onda' },
      meaning: {
        en: 'The highest that you have begun or joined. It is compared with other waves, and never with your own id.',
        es: 'La mayor que has empezado o a la que te has unido. Se compara con otras olas, nunca con tu propio id.',
        pt: 'A maior que você começou ou à qual se juntou. Ela é comparada com outras ondas, nunca com o seu próprio id.',
      },
    },
  ],
  phrases: {
    'no-wave': { en: 'In no wave', es: 'Sin ola', pt: 'Sem onda' },
    'in-wave': { en: 'In a wave', es: 'En una ola', pt: 'Em uma onda' },
    knows: { en: 'Knows the result', es: 'Sabe el resultado', pt: 'Sabe o resultado' },
    wave: { en: 'wave {0}', es: 'ola {0}', pt: 'onda {0}' },
    parent: { en: 'parent P{0}', es: 'padre P{0}', pt: 'pai P{0}' },
    'no-parent': { en: 'no parent', es: 'sin padre', pt: 'sem pai' },
    silent: { en: 'still to hear: {0}', es: 'falta oír: {0}', pt: 'falta ouvir: {0}' },
    'all-heard': { en: 'all heard', es: 'todos oídos', pt: 'todos ouvidos' },
    message: {
      en: 'Waiting for a message from a neighbour.',
      es: 'Esperando un mensaje de un vecino.',
      pt: 'Esperando uma mensagem de um vizinho.',
    },
    neighbours: {
      en: 'Waiting to hear your wave from every neighbour.',
      es: 'Esperando oír tu ola de todos los vecinos.',
      pt: 'Esperando ouvir sua onda de todos os vizinhos.',
    },
  },
  reminders: {
    'no-wave': {
      en: 'You are in no wave.',
      es: 'No estás en ninguna ola.',
      pt: 'Você não está em nenhuma onda.',
    },
    knows: { en: 'You know who won.', es: 'Ya sabes quién ganó.', pt: 'Você já sabe quem venceu.' },
    wave: { en: 'You are in wave {0},', es: 'Estás en la ola {0},', pt: 'Você está na onda {0},' },
    parent: {
      en: 'from your parent P{0}.',
      es: 'que vino de tu padre P{0}.',
      pt: 'que veio do seu pai P{0}.',
    },
    'no-parent': { en: 'which you began.', es: 'que empezaste tú.', pt: 'que você começou.' },
    silent: { en: 'Still to hear: {0}.', es: 'Falta oír a {0}.', pt: 'Falta ouvir {0}.' },
    'all-heard': {
      en: 'All have answered.',
      es: 'Todos han respondido.',
      pt: 'Todos já responderam.',
    },
  },
  timers: {},
};

export function edgesAndStarters(edges: number, starters: number): Localized {
  return {
    en: `edges E = ${edges}, starters k = ${starters}`,
    es: `aristas E = ${edges}, iniciadores k = ${starters}`,
    pt: `arestas E = ${edges}, iniciadores k = ${starters}`,
  };
}

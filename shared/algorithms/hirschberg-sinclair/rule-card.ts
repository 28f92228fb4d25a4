import type { Rule } from '../../model/algorithm';
import { NOT_SCORED, SEND_NOTHING } from '../common';
import type { ProbingRule } from './rules';

export const RULE_CARD: Record<ProbingRule, Rule> = {
  start: {
    when: {
      en: 'You notice that a leader is needed, or you recover, and have not stood',
      es: 'Notas que hace falta un líder, o te recuperas, y no te has presentado',
      pt: 'Você nota que falta um líder, ou se recupera, e não se candidatou',
    },
    then: {
      en: 'Stand: send Probe with your id and 1 hop to both sides.',
      es: 'Preséntate: envía Sonda con tu id y 1 salto a ambos lados.',
      pt: 'Candidate-se: envie Sonda com seu id e 1 salto para os dois lados.',
    },
  },
  'start-stood': {
    when: {
      en: 'You notice that a leader is needed, and have stood already',
      es: 'Notas que hace falta un líder, y ya te has presentado',
      pt: 'Você nota que falta um líder, e já se candidatou',
    },
    then: SEND_NOTHING,
  },
  'probe-lower': {
    when: {
      en: 'Probe with a lower id, and you have not stood',
      es: 'Sonda con un id menor, y no te has presentado',
      pt: 'Sonda com um id menor, e você não se candidatou',
    },
    then: {
      en: 'Swallow it, and stand: send Probe with your id and 1 hop to both sides.',
      es: 'Descártala y preséntate: envía Sonda con tu id y 1 salto a ambos lados.',
      pt: 'Descarte-a e candidate-se: envie Sonda com seu id e 1 salto para os dois lados.',
    },
  },
  'probe-lower-stood': {
    when: {
      en: 'Probe with a lower id, and you have stood already',
      es: 'Sonda con un id menor, y ya te has presentado',
      pt: 'Sonda com um id menor, e você já se candidatou',
    },
    then: {
      en: 'Swallow it: send nothing.',
      es: 'Descártala: no envíes nada.',
      pt: 'Descarte-a: não envie nada.',
    },
  },
  'probe-onward': {
    when: {
      en: 'Probe with a higher id and more than 1 hop',
      es: 'Sonda con un id mayor y más de 1 salto',
      pt: 'Sonda com um id maior e mais de 1 salto',
    },
    then: {
      en: 'Pass it onward, with one hop fewer.',
      es: 'Pásala adelante, con un salto menos.',
      pt: 'Repasse-a adiante, com um salto a menos.',
    },
  },
  'probe-last-hop': {
    when: {
      en: 'Probe with a higher id and 1 hop',
      es: 'Sonda con un id mayor y 1 salto',
      pt: 'Sonda com um id maior e 1 salto',
    },
    then: {
      en: 'Send Reply with its id back.',
      es: 'Envía Respuesta con su id de vuelta.',
      pt: 'Envie Resposta com o id dela de volta.',
    },
  },
  'probe-own': {
    when: {
      en: 'Probe with your own id, for the first time',
      es: 'Sonda con tu propio id, por primera vez',
      pt: 'Sonda com seu próprio id, pela primeira vez',
    },
    then: {
      en: 'Name yourself as leader, and send Elected with your id to the next process.',
      es: 'Nómbrate líder y envía Elegido con tu id al siguiente proceso.',
      pt: 'Nomeie a si mesmo como líder e envie Eleito com seu id ao próximo processo.',
    },
  },
  'probe-own-again': {
    when: {
      en: 'Probe with your own id, once you have won',
      es: 'Sonda con tu propio id, cuando ya has ganado',
      pt: 'Sonda com seu próprio id, depois de vencer',
    },
    then: SEND_NOTHING,
  },
  'reply-other': {
    when: { en: 'Reply with another id', es: 'Respuesta con otro id', pt: 'Resposta com outro id' },
    then: { en: 'Pass it onward.', es: 'Pásala adelante.', pt: 'Repasse-a adiante.' },
  },
  'reply-first': {
    when: {
      en: 'Reply with your id, and the other side has not replied',
      es: 'Respuesta con tu id, y el otro lado no ha respondido',
      pt: 'Resposta com seu id, e o outro lado não respondeu',
    },
    then: SEND_NOTHING,
  },
  'reply-both': {
    when: {
      en: 'Reply with your id, and the other side has replied',
      es: 'Respuesta con tu id, y el otro lado ya respondió',
      pt: 'Resposta com seu id, e o outro lado já respondeu',
    },
    then: {
      en: 'Send Probe with your id and twice your reach to both sides.',
      es: 'Envía Sonda con tu id y el doble de tu alcance a ambos lados.',
      pt: 'Envie Sonda com seu id e o dobro do seu alcance para os dois lados.',
    },
  },
  'reply-stray': {
    when: {
      en: 'Reply with your id, though you have not stood, or have won',
      es: 'Respuesta con tu id, aunque no te has presentado o ya has ganado',
      pt: 'Resposta com seu id, embora você não tenha se candidatado ou já tenha vencido',
    },
    then: NOT_SCORED,
    unscored: true,
  },
  'elected-other': {
    when: { en: 'Elected with another id', es: 'Elegido con otro id', pt: 'Eleito com outro id' },
    then: {
      en: 'Name that id as leader, and pass the message onward.',
      es: 'Nombra líder a ese id y pasa el mensaje adelante.',
      pt: 'Nomeie esse id como líder e repasse a mensagem adiante.',
    },
  },
  'elected-own': {
    when: {
      en: 'Elected with your own id',
      es: 'Elegido con tu propio id',
      pt: 'Eleito com seu próprio id',
    },
    then: SEND_NOTHING,
  },
};

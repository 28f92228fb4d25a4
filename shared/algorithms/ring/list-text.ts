import type { Words } from '../common';
import type { ListRule } from './list-rules';
import { LAP_IS_OVER, RING_FAMILY, RING_PHRASES, RING_START } from './text';

export const LIST_TEXT: Words<ListRule> = {
  family: RING_FAMILY,
  label: { en: 'List ring', es: 'Anillo con lista', pt: 'Anel com lista' },
  summary: {
    en: 'The token collects every live id, and its starter picks the highest.',
    es: 'El testigo recoge todos los ids vivos, y su iniciador elige el mayor.',
    pt: 'O token recolhe todos os ids ativos, e seu iniciador escolhe o maior.',
  },
  rules: {
    start: {
      when: RING_START,
      then: {
        en: 'Send Election to the next process, with a list of your id alone.',
        es: 'Envía Elección al siguiente proceso, con una lista que solo tiene tu id.',
        pt: 'Envie Eleição ao próximo processo, com uma lista só com seu id.',
      },
    },
    'list-new': {
      when: {
        en: 'Election without your id on its list',
        es: 'Elección sin tu id en la lista',
        pt: 'Eleição sem seu id na lista',
      },
      then: {
        en: 'Add your id to the end of the list, and pass it on to the next process.',
        es: 'Añade tu id al final de la lista y pásala al siguiente proceso.',
        pt: 'Acrescente seu id ao fim da lista e repasse-a ao próximo processo.',
      },
    },
    'list-back': {
      when: {
        en: 'Election with your id on its list',
        es: 'Elección con tu id en la lista',
        pt: 'Eleição com seu id na lista',
      },
      then: {
        en: 'Name the highest id on the list as leader. Send Elected with it, announced by you, to the next process.',
        es: 'Nombra líder al mayor id de la lista. Envía Elegido con él, anunciado por ti, al siguiente proceso.',
        pt: 'Nomeie o maior id da lista como líder. Envie Eleito com ele, anunciado por você, ao próximo processo.',
      },
    },
    'elected-by-other': {
      when: {
        en: 'Elected, announced by another',
        es: 'Elegido, anunciado por otro',
        pt: 'Eleito, anunciado por outro',
      },
      then: {
        en: 'Name its id as leader, and pass it on to the next process, unchanged.',
        es: 'Nombra líder a su id y pásalo sin cambios al siguiente proceso.',
        pt: 'Nomeie o id dele como líder e repasse-o sem mudanças ao próximo processo.',
      },
    },
    'elected-by-you': {
      when: {
        en: 'Elected, announced by you',
        es: 'Elegido, anunciado por ti',
        pt: 'Eleito, anunciado por você',
      },
      then: LAP_IS_OVER,
    },
  },
  definitions: [],
  phrases: RING_PHRASES,
  reminders: {},
  timers: {},
};

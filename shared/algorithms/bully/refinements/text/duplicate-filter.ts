import type { Localized } from '../../../../model/language';
import type { RefinementText } from './refinement-text';

const IGNORE: Localized = {
  en: 'Take it for a copy, and ignore it.',
  es: 'Tómalo por una copia e ignóralo.',
  pt: 'Considere-a uma cópia e ignore-a.',
};

export const DUPLICATE_FILTER_TEXT: RefinementText = {
  label: { en: 'duplicate filter', es: 'filtro de duplicados', pt: 'filtro de duplicatas' },
  summary: {
    en: 'Elections are numbered, and a message whose number was seen before is ignored.',
    es: 'Las elecciones se numeran, y se ignora el mensaje cuyo número ya se vio.',
    pt: 'As eleições são numeradas, e a mensagem cujo número já foi visto é ignorada.',
  },
  rules: {
    repeat: {
      when: {
        en: 'A message with the same sender, kind and election number as before',
        es: 'Un mensaje con el mismo remitente, tipo y número de elección que antes',
        pt: 'Uma mensagem com o mesmo remetente, tipo e número de eleição de antes',
      },
      then: IGNORE,
    },
  },
};

export const UNNUMBERED_FILTER_TEXT: RefinementText = {
  label: { en: 'filter without numbers', es: 'filtro sin números', pt: 'filtro sem números' },
  summary: {
    en: 'Any second message of one kind from one sender is ignored, even a real retry.',
    es: 'Se ignora todo segundo mensaje del mismo tipo y remitente, aunque sea un reintento real.',
    pt: 'Toda segunda mensagem do mesmo tipo e remetente é ignorada, mesmo sendo uma nova tentativa.',
  },
  rules: {
    repeat: {
      when: {
        en: 'A message with the same sender and kind as before',
        es: 'Un mensaje con el mismo remitente y tipo que antes',
        pt: 'Uma mensagem com o mesmo remetente e tipo de antes',
      },
      then: IGNORE,
    },
  },
};

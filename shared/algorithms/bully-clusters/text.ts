import type { Algorithm, Rule } from '../../model/algorithm';
import type { Localized } from '../../model/language';
import type { Words } from '../common';
import { SEND_NOTHING } from '../common';

export const LOCAL: Localized = {
  en: 'Local coordinator',
  es: 'Coordinador local',
  pt: 'Coordenador local',
};

export const GROUP_LABELS = {
  higher: { en: 'Higher in my cluster', es: 'Mayores de mi grupo', pt: 'Maiores do meu grupo' },
  lower: { en: 'Lower in my cluster', es: 'Menores de mi grupo', pt: 'Menores do meu grupo' },
  heads: { en: 'Higher cluster heads', es: 'Cabezas mayores', pt: 'Cabeças maiores' },
  rest: {
    en: 'Higher, outside my cluster',
    es: 'Mayores de otros grupos',
    pt: 'Maiores de outros grupos',
  },
} satisfies Record<string, Localized>;

const RULES: Record<string, Rule> = {
  local: {
    when: {
      en: 'A Local coordinator message',
      es: 'Un mensaje Coordinador local',
      pt: 'Uma mensagem Coordenador local',
    },
    then: SEND_NOTHING,
  },
  'timeout-cluster': {
    when: {
      en: 'Your timer rings, and no OK came from your cluster',
      es: 'Vence tu temporizador y no llegó ningún OK de tu grupo',
      pt: 'Seu temporizador dispara e nenhum OK chegou do seu grupo',
    },
    then: { en: 'Lead your cluster.', es: 'Encabeza tu grupo.', pt: 'Encabece seu grupo.' },
  },
  'timeout-heads': {
    when: {
      en: 'Your timer rings, and no OK came from the cluster heads',
      es: 'Vence tu temporizador y no llegó ningún OK de las cabezas de grupo',
      pt: 'Seu temporizador dispara e nenhum OK chegou dos cabeças de grupo',
    },
    then: {
      en: 'Send Election to every higher id outside your cluster.',
      es: 'Envía Elección a todos los ids mayores de otros grupos.',
      pt: 'Envie Eleição a todos os ids maiores de outros grupos.',
    },
  },
};

const NOBODY_ANSWERED: Localized = {
  en: 'Your timer rings, and no OK came after you asked every higher id outside your cluster',
  es: 'Vence tu temporizador y no llegó ningún OK tras preguntar a todos los mayores de otros grupos',
  pt: 'Seu temporizador dispara e nenhum OK chegou após perguntar a todos os maiores de outros grupos',
};

const ASK_CLUSTER: Localized = {
  en: 'Send Election to the higher ids in your cluster. With nobody to ask, lead your cluster at once.',
  es: 'Envía Elección a los ids mayores de tu grupo. Si no hay ninguno, encabeza tu grupo de inmediato.',
  pt: 'Envie Eleição aos ids maiores do seu grupo. Se não houver nenhum, encabece seu grupo de imediato.',
};

const LEAD_CLUSTER = {
  name: { en: 'Lead your cluster', es: 'Encabezar tu grupo', pt: 'Encabeçar seu grupo' },
  meaning: {
    en: 'Send Local coordinator to the lower ids in your cluster, and Election to the higher heads (the top id) of the other clusters. With no head to ask, also announce yourself.',
    es: 'Envía Coordinador local a los ids menores de tu grupo, y Elección a las cabezas (el id más alto) de otros grupos mayores que tú. Si no hay ninguna, además anúnciate.',
    pt: 'Envie Coordenador local aos ids menores do seu grupo, e Eleição aos cabeças (o id mais alto) de outros grupos maiores que você. Se não houver nenhum, anuncie-se também.',
  },
};

export function clustersText(base: Words): Words {
  const { 'timeout-asking': announce, ...shared } = base.rules;
  const rules: Algorithm['rules'] = { ...shared, ...RULES };
  const label = { en: 'Bully in clusters', es: 'Abusón por grupos', pt: 'Valentão em grupos' };
  return {
    family: { name: 'clusters', label },
    label,
    summary: {
      en: 'Each cluster elects a local coordinator, and only those stand for leader.',
      es: 'Cada grupo elige un coordinador local, y solo estos aspiran a líder.',
      pt: 'Cada grupo elege um coordenador local, e só eles concorrem a líder.',
    },
    rules: announce
      ? { ...rules, 'timeout-asking': { ...announce, when: NOBODY_ANSWERED } }
      : rules,
    definitions: base.definitions.flatMap((term, index) =>
      index === 0 ? [{ ...term, meaning: ASK_CLUSTER }, LEAD_CLUSTER] : [term],
    ),
    phrases: {
      ...base.phrases,
      local: LOCAL,
      'asking-cluster': {
        en: 'Asking the cluster',
        es: 'Preguntando al grupo',
        pt: 'Perguntando ao grupo',
      },
      'asking-heads': {
        en: 'Asking the heads',
        es: 'Preguntando a las cabezas',
        pt: 'Perguntando aos cabeças',
      },
      'asking-rest': {
        en: 'Asking the rest',
        es: 'Preguntando al resto',
        pt: 'Perguntando aos demais',
      },
    },
    reminders: {
      ...base.reminders,
      'asking-cluster': {
        en: 'You asked your cluster: no OK before this.',
        es: 'Preguntaste a tu grupo: sin OK antes de esto.',
        pt: 'Você perguntou ao seu grupo: sem OK antes disto.',
      },
      'asking-heads': {
        en: 'You asked the cluster heads: no OK before this.',
        es: 'Preguntaste a las cabezas de grupo: sin OK antes de esto.',
        pt: 'Você perguntou às cabeças de grupo: sem OK antes disto.',
      },
      'asking-rest': {
        en: 'You asked everyone higher: no OK before this.',
        es: 'Preguntaste a todos los mayores: sin OK antes de esto.',
        pt: 'Você perguntou a todos os maiores: sem OK antes disto.',
      },
    },
    timers: base.timers,
  };
}

import type { Rule } from '../../../../model/algorithm';
import type { Localized } from '../../../../model/language';
import { SEND_NOTHING } from '../../../common';
import type { RefinementText } from './refinement-text';

const FROM_COORDINATOR: Localized = {
  en: 'Heartbeat from your coordinator',
  es: 'Latido de tu coordinador',
  pt: 'Batimento do seu coordenador',
};

const RULES: Record<string, Rule> = {
  beat: {
    when: {
      en: 'You lead, and the next beat is due',
      es: 'Eres el líder y toca el siguiente latido',
      pt: 'Você é o líder e é hora do próximo batimento',
    },
    then: {
      en: 'Send Heartbeat to everyone else.',
      es: 'Envía Latido a todos los demás.',
      pt: 'Envie Batimento a todos os outros.',
    },
  },
  heartbeat: {
    when: FROM_COORDINATOR,
    then: {
      en: 'Begin the wait for the next one anew.',
      es: 'Reinicia la espera del siguiente.',
      pt: 'Reinicie a espera pelo próximo.',
    },
  },
  silence: {
    when: {
      en: 'No Heartbeat has come for too long',
      es: 'Hace demasiado que no llega un Latido',
      pt: 'Faz tempo demais que não chega um Batimento',
    },
    then: {
      en: 'Suspect the coordinator, and hold an election.',
      es: 'Sospecha del coordinador y convoca una elección.',
      pt: 'Suspeite do coordenador e convoque uma eleição.',
    },
  },
  recover: {
    when: {
      en: 'You come back after a crash',
      es: 'Vuelves tras una caída',
      pt: 'Você volta após uma falha',
    },
    then: {
      en: 'Listen for a Heartbeat before you trouble anyone.',
      es: 'Espera a oír un Latido antes de molestar a nadie.',
      pt: 'Espere ouvir um Batimento antes de incomodar alguém.',
    },
  },
  'start-reassured': {
    when: {
      en: 'You doubt the coordinator, but have just heard its Heartbeat',
      es: 'Dudas del coordinador, pero acabas de oír su Latido',
      pt: 'Você duvida do coordenador, mas acabou de ouvir o Batimento dele',
    },
    then: SEND_NOTHING,
  },
  'heartbeat-higher': {
    when: {
      en: 'Heartbeat from a higher id, and you follow nobody stronger',
      es: 'Latido de un id mayor, y no sigues a nadie más fuerte',
      pt: 'Batimento de um id maior, e você não segue ninguém mais forte',
    },
    then: {
      en: 'Name the sender as leader: no election is needed.',
      es: 'Nombra líder al remitente: no hace falta una elección.',
      pt: 'Nomeie o remetente como líder: não é preciso eleição.',
    },
  },
  'heartbeat-lower': {
    when: {
      en: 'Heartbeat from a lower id, and you follow nobody',
      es: 'Latido de un id menor, y no sigues a nadie',
      pt: 'Batimento de um id menor, e você não segue ninguém',
    },
    then: {
      en: 'Hold an election, unless you are in one.',
      es: 'Convoca una elección, si no estás ya en una.',
      pt: 'Convoque uma eleição, se ainda não estiver em uma.',
    },
  },
  'heartbeat-outranked': {
    when: {
      en: 'Heartbeat from someone weaker than your coordinator',
      es: 'Latido de alguien más débil que tu coordinador',
      pt: 'Batimento de alguém mais fraco que o seu coordenador',
    },
    then: SEND_NOTHING,
  },
};

export const HEARTBEATS_TEXT: RefinementText = {
  label: { en: 'heartbeats', es: 'latidos', pt: 'batimentos' },
  summary: {
    en: 'The coordinator beats, and a follower that hears nothing starts an election.',
    es: 'El coordinador late, y el seguidor que no oye nada convoca una elección.',
    pt: 'O coordenador emite batimentos, e o seguidor que nada ouve convoca uma eleição.',
  },
  kinds: [
    {
      name: 'heartbeat',
      label: { en: 'Heartbeat', es: 'Latido', pt: 'Batimento' },
      role: 'upkeep',
      fields: [],
    },
  ],
  rules: RULES,
};

export const ADAPTIVE_TIMEOUTS_TEXT: RefinementText = {
  label: { en: 'adaptive timeouts', es: 'plazos adaptativos', pt: 'prazos adaptativos' },
  summary: {
    en: 'A follower waits as long as the gaps that it has observed suggest.',
    es: 'Cada seguidor espera lo que sugieren los intervalos que ha observado.',
    pt: 'Cada seguidor espera o que sugerem os intervalos que observou.',
  },
  rules: {
    heartbeat: {
      when: FROM_COORDINATOR,
      then: {
        en: 'Note the gap since the last one, then wait the mean gap plus four deviations.',
        es: 'Anota el intervalo desde el anterior y espera el intervalo medio más cuatro desviaciones.',
        pt: 'Anote o intervalo desde o anterior e espere o intervalo médio mais quatro desvios.',
      },
    },
  },
};

export const CLOCK_SYNC_TEXT: RefinementText = {
  label: { en: 'clock sync', es: 'sincronización de relojes', pt: 'sincronização de relógios' },
  summary: {
    en: 'A follower measures its clock’s rate against the coordinator’s, and corrects its timers.',
    es: 'Cada seguidor mide el ritmo de su reloj frente al del coordinador y corrige sus temporizadores.',
    pt: 'Cada seguidor mede o ritmo do seu relógio contra o do coordenador e corrige seus temporizadores.',
  },
  rules: {
    heartbeat: {
      when: FROM_COORDINATOR,
      then: {
        en: 'Compare how far its clock and yours have moved, and wait anew at the corrected rate.',
        es: 'Compara cuánto han avanzado su reloj y el tuyo, y reinicia la espera al ritmo corregido.',
        pt: 'Compare quanto o relógio dele e o seu avançaram, e reinicie a espera no ritmo corrigido.',
      },
    },
  },
};

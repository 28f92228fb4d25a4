import type { Definition, Rule } from '../../model/algorithm';
import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import type { Words } from '../common';
import { NOT_SCORED, SEND_NOTHING } from '../common';
import type { BullyRule } from './rules';

/** The four points on which courses disagree, for the rule card to say. */
export interface Traits {
  name: 'bully' | 'bully-coulouris' | 'bully-tanenbaum' | 'bully-restart';
  /** The process that notices the failure does not ask the coordinator it suspects. */
  skipSuspect: boolean;
  /** With nobody to ask, announce without waiting for the timer. */
  atOnce: boolean;
  audience: 'lower' | 'all';
  /** Every Election starts a new election, even in the middle of one. */
  restart: boolean;
}

type Rules = Partial<Record<BullyRule, Rule>>;

const VARIANTS: Record<Traits['name'], { label: Localized; summary: Localized }> = {
  bully: {
    label: { en: 'Common Bully', es: 'Abusón común', pt: 'Valentão comum' },
    summary: {
      en: 'Asks every higher id, and announces to the lower ones.',
      es: 'Pregunta a todos los ids mayores y se anuncia a los menores.',
      pt: 'Pergunta a todos os ids maiores e se anuncia aos menores.',
    },
  },
  'bully-coulouris': {
    label: { en: 'Bully (Coulouris)', es: 'Abusón (Coulouris)', pt: 'Valentão (Coulouris)' },
    summary: {
      en: 'Whoever notices the failure does not ask the suspected coordinator.',
      es: 'Quien detecta el fallo no pregunta al coordinador sospechoso.',
      pt: 'Quem percebe a falha não pergunta ao coordenador suspeito.',
    },
  },
  'bully-tanenbaum': {
    label: { en: 'Bully (Tanenbaum)', es: 'Abusón (Tanenbaum)', pt: 'Valentão (Tanenbaum)' },
    summary: {
      en: 'The winner always waits for its timer, then announces to everyone.',
      es: 'El ganador siempre espera a su temporizador y luego se anuncia a todos.',
      pt: 'O vencedor sempre espera o temporizador e depois se anuncia a todos.',
    },
  },
  'bully-restart': {
    label: { en: 'Bully with restarts', es: 'Abusón con reinicio', pt: 'Valentão com reinício' },
    summary: {
      en: 'Every Election starts a new election, so messages grow exponentially.',
      es: 'Cada Elección inicia otra elección, y los mensajes crecen exponencialmente.',
      pt: 'Cada Eleição inicia outra eleição, e as mensagens crescem exponencialmente.',
    },
  },
};

const HOLD_ELECTION: Localized = {
  en: 'Hold an election.',
  es: 'Convoca una elección.',
  pt: 'Convoque uma eleição.',
};

function startRules({ skipSuspect }: Traits): Rules {
  return {
    start: {
      when: {
        en: 'You notice the coordinator is gone, and are not electing',
        es: 'Notas que falta el coordinador y no estás en una elección',
        pt: 'Você nota a falta do coordenador e não está em eleição',
      },
      then: skipSuspect
        ? {
            en: 'Hold an election, but leave out the coordinator you remember.',
            es: 'Convoca una elección, pero omite al coordinador que recuerdas.',
            pt: 'Convoque uma eleição, mas deixe de fora o coordenador de que você se lembra.',
          }
        : HOLD_ELECTION,
    },
    'start-busy': {
      when: {
        en: 'You notice the coordinator is gone, while already electing',
        es: 'Notas que falta el coordinador y ya estás en una elección',
        pt: 'Você nota a falta do coordenador e já está em eleição',
      },
      then: SEND_NOTHING,
    },
    recover: {
      when: {
        en: 'You recover from a crash',
        es: 'Te recuperas de una caída',
        pt: 'Você se recupera de uma falha',
      },
      then: HOLD_ELECTION,
    },
  };
}

function electionRules({ restart }: Traits): Rules {
  const then: Localized = {
    en: 'Send it OK, and hold an election of your own.',
    es: 'Envíale OK y convoca tu propia elección.',
    pt: 'Envie OK a ele e convoque sua própria eleição.',
  };
  if (restart) {
    const when: Localized = {
      en: 'Election from a lower id, even while already electing',
      es: 'Elección de un id menor, aunque ya estés en una elección',
      pt: 'Eleição de um id menor, mesmo já estando em eleição',
    };
    return { election: { when, then } };
  }
  return {
    election: {
      when: {
        en: 'Election from a lower id, while not electing',
        es: 'Elección de un id menor, sin estar en una elección',
        pt: 'Eleição de um id menor, sem estar em eleição',
      },
      then,
    },
    'election-busy': {
      when: {
        en: 'Election from a lower id, while already electing',
        es: 'Elección de un id menor, estando ya en una elección',
        pt: 'Eleição de um id menor, já estando em eleição',
      },
      then: {
        en: 'Send it OK, and nothing more.',
        es: 'Envíale OK y nada más.',
        pt: 'Envie OK a ele e nada mais.',
      },
    },
  };
}

const SHARED_RULES: Rules = {
  ok: {
    when: {
      en: 'OK from a higher id, while asking',
      es: 'OK de un id mayor, mientras preguntas',
      pt: 'OK de um id maior, enquanto você pergunta',
    },
    then: {
      en: 'Send nothing. You now wait for a Coordinator message.',
      es: 'No envíes nada. Ahora esperas un mensaje Coordinador.',
      pt: 'Não envie nada. Agora você espera uma mensagem Coordenador.',
    },
  },
  'ok-late': {
    when: {
      en: 'OK from a higher id, when no longer asking',
      es: 'OK de un id mayor, cuando ya no preguntas',
      pt: 'OK de um id maior, quando você já não pergunta',
    },
    then: SEND_NOTHING,
  },
  coordinator: {
    when: {
      en: 'Coordinator from a higher id',
      es: 'Coordinador de un id mayor',
      pt: 'Coordenador de um id maior',
    },
    then: {
      en: 'Name the sender as leader. Send nothing.',
      es: 'Nombra líder al remitente. No envíes nada.',
      pt: 'Nomeie o remetente como líder. Não envie nada.',
    },
  },
  'coordinator-lower': {
    when: {
      en: 'Coordinator from a lower id, while not electing',
      es: 'Coordinador de un id menor, sin estar en una elección',
      pt: 'Coordenador de um id menor, sem estar em eleição',
    },
    then: HOLD_ELECTION,
  },
  'coordinator-lower-busy': {
    when: {
      en: 'Coordinator from a lower id, while already electing',
      es: 'Coordinador de un id menor, estando ya en una elección',
      pt: 'Coordenador de um id menor, já estando em eleição',
    },
    then: SEND_NOTHING,
  },
  'timeout-asking': {
    when: {
      en: 'Your timer rings, and no OK came',
      es: 'Vence tu temporizador y no llegó ningún OK',
      pt: 'Seu temporizador dispara e nenhum OK chegou',
    },
    then: { en: 'Announce yourself.', es: 'Anúnciate.', pt: 'Anuncie-se.' },
  },
  'timeout-waiting': {
    when: {
      en: 'Your timer rings after an OK, and no Coordinator came',
      es: 'Vence tu temporizador tras un OK y no llegó ningún Coordinador',
      pt: 'Seu temporizador dispara após um OK e nenhum Coordenador chegou',
    },
    then: HOLD_ELECTION,
  },
  unspecified: {
    when: {
      en: 'Election from a higher id, or OK from a lower one',
      es: 'Elección de un id mayor, u OK de uno menor',
      pt: 'Eleição de um id maior, ou OK de um menor',
    },
    then: NOT_SCORED,
    unscored: true,
  },
};

function definitions({ atOnce, audience }: Traits): Definition[] {
  const ask: Localized = {
    en: 'Send Election to every higher id.',
    es: 'Envía Elección a todos los ids mayores.',
    pt: 'Envie Eleição a todos os ids maiores.',
  };
  const withNobodyToAsk: Localized = atOnce
    ? {
        en: 'With nobody to ask, announce yourself at once.',
        es: 'Si no hay a quién preguntar, anúnciate de inmediato.',
        pt: 'Sem ninguém a quem perguntar, anuncie-se de imediato.',
      }
    : {
        en: 'With nobody to ask, send nothing and wait for your timer.',
        es: 'Si no hay a quién preguntar, no envíes nada y espera al temporizador.',
        pt: 'Sem ninguém a quem perguntar, não envie nada e espere o temporizador.',
      };
  const listeners: Localized =
    audience === 'all'
      ? { en: 'everyone else', es: 'todos los demás', pt: 'todos os outros' }
      : { en: 'every lower id', es: 'todos los ids menores', pt: 'todos os ids menores' };
  return [
    {
      name: { en: 'Hold an election', es: 'Convocar una elección', pt: 'Convocar uma eleição' },
      meaning: localize((language) => `${ask[language]} ${withNobodyToAsk[language]}`),
    },
    {
      name: { en: 'Announce yourself', es: 'Anunciarse', pt: 'Anunciar-se' },
      meaning: {
        en: `Send Coordinator to ${listeners.en}, and name yourself as leader.`,
        es: `Envía Coordinador a ${listeners.es} y nómbrate líder.`,
        pt: `Envie Coordenador a ${listeners.pt} e nomeie a si mesmo como líder.`,
      },
    },
  ];
}

const PHRASES: Record<string, Localized> = {
  idle: { en: 'Not electing', es: 'Sin elección', pt: 'Sem eleição' },
  asking: { en: 'Asking', es: 'Preguntando', pt: 'Perguntando' },
  waiting: { en: 'Got an OK', es: 'Recibió un OK', pt: 'Recebeu um OK' },
  remembers: { en: 'remembers P{0}', es: 'recuerda a P{0}', pt: 'lembra de P{0}' },
  'idle-for': {
    en: 'Waiting for a message.',
    es: 'Esperando un mensaje.',
    pt: 'Esperando uma mensagem.',
  },
  'asking-for': {
    en: 'If no OK comes, your timer will ring.',
    es: 'Si no llega ningún OK, vencerá tu temporizador.',
    pt: 'Se nenhum OK chegar, seu temporizador vai disparar.',
  },
  'waiting-for': {
    en: 'You got an OK. If no Coordinator follows, your timer will ring.',
    es: 'Recibiste un OK. Si no le sigue un Coordinador, vencerá tu temporizador.',
    pt: 'Você recebeu um OK. Se não vier um Coordenador, seu temporizador vai disparar.',
  },
};

const REMINDERS: Record<string, Localized> = {
  idle: {
    en: 'You are not electing.',
    es: 'No estás en una elección.',
    pt: 'Você não está em uma eleição.',
  },
  asking: {
    en: 'Before this: electing, with no OK yet.',
    es: 'Antes de esto: en una elección, aún sin OK.',
    pt: 'Antes disto: em uma eleição, ainda sem OK.',
  },
  waiting: {
    en: 'Before this: electing, and got an OK.',
    es: 'Antes de esto: en una elección, ya con un OK.',
    pt: 'Antes disto: em uma eleição, já com um OK.',
  },
};

const SUSPECT: Localized = {
  en: 'The last coordinator you know is P{0}.',
  es: 'El último coordinador que conoces es P{0}.',
  pt: 'O último coordenador que você conhece é P{0}.',
};

export function bullyText(variant: Traits): Words<BullyRule> {
  return {
    family: { name: 'bully', label: { en: 'Bully', es: 'Abusón', pt: 'Valentão' } },
    ...VARIANTS[variant.name],
    rules: { ...startRules(variant), ...electionRules(variant), ...SHARED_RULES },
    definitions: definitions(variant),
    phrases: PHRASES,
    reminders: variant.skipSuspect ? { ...REMINDERS, remembers: SUSPECT } : REMINDERS,
    timers: {
      election: {
        en: 'Your timer rang',
        es: 'Venció tu temporizador',
        pt: 'Seu temporizador disparou',
      },
    },
  };
}

import type { Rule } from '../../model/algorithm';
import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import type { Words } from '../common';
import { SEND_NOTHING } from '../common';
import type { RingRule } from './rules';

export interface Traits {
  name: 'ring' | 'ring-chang-roberts';
  /** A participant does not stand again, so weaker tokens die at it. */
  dropsTokens: boolean;
}

type Rules = Partial<Record<RingRule, Rule>>;

export const RING_FAMILY = { name: 'ring', label: { en: 'Ring', es: 'Anillo', pt: 'Anel' } };

export const RING_START: Localized = {
  en: 'You notice that a leader is needed, or you recover',
  es: 'Notas que hace falta un líder, o te recuperas',
  pt: 'Você nota que falta um líder, ou se recupera',
};

export const LAP_IS_OVER: Localized = {
  en: 'Send nothing: the lap is over.',
  es: 'No envíes nada: la vuelta ha terminado.',
  pt: 'Não envie nada: a volta terminou.',
};

export const RING_PHRASES: Record<string, Localized> = {
  undecided: { en: 'Undecided', es: 'Indeciso', pt: 'Indeciso' },
  candidate: { en: 'Candidate', es: 'Candidato', pt: 'Candidato' },
  'non-leader': { en: 'Non-leader', es: 'No líder', pt: 'Não líder' },
  leader: { en: 'Leader', es: 'Líder', pt: 'Líder' },
  participant: { en: 'participant', es: 'participante', pt: 'participante' },
  'not-participant': { en: 'not a participant', es: 'no participante', pt: 'não participante' },
  token: {
    en: 'Waiting for a message from the previous process.',
    es: 'Esperando un mensaje del proceso anterior.',
    pt: 'Esperando uma mensagem do processo anterior.',
  },
  result: {
    en: 'Waiting for the election to come round the ring.',
    es: 'Esperando a que la elección dé la vuelta al anillo.',
    pt: 'Esperando a eleição dar a volta no anel.',
  },
};

const PARTICIPATION: Record<string, Localized> = {
  participant: {
    en: 'You are a participant: you sent an Election.',
    es: 'Eres participante: enviaste una Elección.',
    pt: 'Você é participante: enviou uma Eleição.',
  },
  'not-participant': {
    en: 'You are not a participant.',
    es: 'No eres participante.',
    pt: 'Você não é participante.',
  },
};

const LOWER_ELECTION: Localized = {
  en: 'Election with a lower id than yours',
  es: 'Elección con un id menor que el tuyo',
  pt: 'Eleição com um id menor que o seu',
};

const STAND: Localized = {
  en: 'Stand: send Election with your own id to the next process.',
  es: 'Preséntate: envía Elección con tu propio id al siguiente proceso.',
  pt: 'Candidate-se: envie Eleição com seu próprio id ao próximo processo.',
};

/** Where tokens are dropped, each occasion to stand splits in two by the participant flag. */
function standRules(name: 'start' | 'election-lower', when: Localized, variant: Traits): Rules {
  if (!variant.dropsTokens) return { [name]: { when, then: STAND } };
  const notYet = { en: 'not a participant', es: 'no eres participante', pt: 'não é participante' };
  const already = {
    en: 'already a participant',
    es: 'ya eres participante',
    pt: 'já é participante',
  };
  const qualified = (flag: Localized): Localized =>
    localize((language) => `${when[language]} (${flag[language]})`);
  return {
    [name]: { when: qualified(notYet), then: STAND },
    [`${name}-participant`]: { when: qualified(already), then: SEND_NOTHING },
  };
}

const SHARED_RULES: Rules = {
  'election-higher': {
    when: {
      en: 'Election with a higher id than yours',
      es: 'Elección con un id mayor que el tuyo',
      pt: 'Eleição com um id maior que o seu',
    },
    then: {
      en: 'Pass it on to the next process, unchanged.',
      es: 'Pásala sin cambios al siguiente proceso.',
      pt: 'Repasse-a sem mudanças ao próximo processo.',
    },
  },
  'election-own': {
    when: {
      en: 'Election with your own id',
      es: 'Elección con tu propio id',
      pt: 'Eleição com seu próprio id',
    },
    then: {
      en: 'Name yourself as leader, and send Elected with your id to the next process.',
      es: 'Nómbrate líder y envía Elegido con tu id al siguiente proceso.',
      pt: 'Nomeie a si mesmo como líder e envie Eleito com seu id ao próximo processo.',
    },
  },
  'elected-other': {
    when: { en: 'Elected with another id', es: 'Elegido con otro id', pt: 'Eleito com outro id' },
    then: {
      en: 'Name that id as leader, and pass the message on to the next process.',
      es: 'Nombra líder a ese id y pasa el mensaje al siguiente proceso.',
      pt: 'Nomeie esse id como líder e repasse a mensagem ao próximo processo.',
    },
  },
  'elected-own': {
    when: {
      en: 'Elected with your own id',
      es: 'Elegido con tu propio id',
      pt: 'Eleito com seu próprio id',
    },
    then: LAP_IS_OVER,
  },
};

const VARIANTS: Record<Traits['name'], { label: Localized; summary: Localized }> = {
  ring: {
    label: { en: 'Simple ring', es: 'Anillo simple', pt: 'Anel simples' },
    summary: {
      en: 'No token is ever dropped, so every starter costs its own laps.',
      es: 'Ningún testigo se descarta, así que cada iniciador cuesta sus propias vueltas.',
      pt: 'Nenhum token é descartado, então cada iniciador custa suas próprias voltas.',
    },
  },
  'ring-chang-roberts': {
    label: localize(() => 'Chang–Roberts'),
    summary: {
      en: 'A participant drops lower ids, so one election survives.',
      es: 'Un participante descarta los ids menores, y sobrevive una sola elección.',
      pt: 'Um participante descarta os ids menores, e só uma eleição sobrevive.',
    },
  },
};

export function ringText(variant: Traits): Words<RingRule> {
  return {
    family: RING_FAMILY,
    ...VARIANTS[variant.name],
    rules: {
      ...standRules('start', RING_START, variant),
      ...standRules('election-lower', LOWER_ELECTION, variant),
      ...SHARED_RULES,
    },
    definitions: [
      {
        name: { en: 'Strength', es: 'Fuerza', pt: 'Força' },
        meaning: {
          en: 'Another word for an id. You know only those that you have seen.',
          es: 'Otro nombre para el id. Solo conoces los que has visto.',
          pt: 'Outro nome para o id. Você só conhece os que já viu.',
        },
      },
      {
        name: { en: 'Participant', es: 'Participante', pt: 'Participante' },
        meaning: {
          en: 'You are one from sending an Election until you send Elected.',
          es: 'Lo eres desde que envías una Elección hasta que envías Elegido.',
          pt: 'Você é um desde que envia uma Eleição até enviar Eleito.',
        },
      },
    ],
    phrases: RING_PHRASES,
    reminders: variant.dropsTokens ? PARTICIPATION : {},
    timers: {},
  };
}

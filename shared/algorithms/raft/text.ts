import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import type { Words } from '../common';
import { RULE_CARD } from './rule-card';
import type { RaftRule } from './rules';

export const TEXT: Words<RaftRule> = {
  family: { name: 'raft', label: localize(() => 'Raft') },
  label: { en: 'Raft’s election', es: 'Elección de Raft', pt: 'Eleição do Raft' },
  summary: {
    en: 'A candidate leads once more than half of all have voted for it. Logs are not replicated here.',
    es: 'Un candidato lidera cuando lo ha votado más de la mitad de todos. Aquí los registros no se replican.',
    pt: 'Um candidato lidera quando mais da metade de todos votou nele. Aqui os logs não são replicados.',
  },
  rules: RULE_CARD,
  definitions: [
    {
      name: {
        en: 'A higher term comes first',
        es: 'Primero, un mandato mayor',
        pt: 'Primeiro, um mandato maior',
      },
      meaning: {
        en: 'On any message with a higher term, take that term, forget your vote and name nobody. Then answer it.',
        es: 'Ante cualquier mensaje con un mandato mayor, adopta ese mandato, olvida tu voto y no nombres a nadie. Luego respóndelo.',
        pt: 'Diante de qualquer mensagem com mandato maior, adote esse mandato, esqueça seu voto e não nomeie ninguém. Depois responda.',
      },
    },
    {
      name: { en: 'Majority', es: 'Mayoría', pt: 'Maioria' },
      meaning: {
        en: 'More than half of all processes, whether they are up or not.',
        es: 'Más de la mitad de todos los procesos, estén activos o no.',
        pt: 'Mais da metade de todos os processos, ativos ou não.',
      },
    },
    {
      name: { en: 'Behind', es: 'Por detrás', pt: 'Atrás' },
      meaning: {
        en: 'A log is behind another if its last term is lower, or if that is equal and it is shorter.',
        es: 'Un registro va por detrás de otro si su último mandato es menor, o si es igual y el registro es más corto.',
        pt: 'Um log está atrás de outro se o seu último mandato é menor, ou se é igual e o log é mais curto.',
      },
    },
  ],
  phrases: {
    follower: { en: 'Follower', es: 'Seguidor', pt: 'Seguidor' },
    candidate: { en: 'Candidate', es: 'Candidato', pt: 'Candidato' },
    leader: { en: 'Leader', es: 'Líder', pt: 'Líder' },
    term: { en: 'term {0}', es: 'mandato {0}', pt: 'mandato {0}' },
    'no-vote': { en: 'has not voted', es: 'sin votar', pt: 'não votou' },
    voted: { en: 'voted for P{0}', es: 'votó a P{0}', pt: 'votou em P{0}' },
    votes: {
      en: '{0} of {1} votes ({2} win)',
      es: '{0} de {1} votos (ganan {2})',
      pt: '{0} de {1} votos ({2} vencem)',
    },
    'its-log': { en: 'Its log', es: 'Su registro', pt: 'Log dele' },
    'your-log': { en: 'Your log', es: 'Tu registro', pt: 'Seu log' },
    'follower-for': {
      en: 'Waiting for a message, or for your election timer.',
      es: 'Esperando un mensaje, o a tu temporizador de elección.',
      pt: 'Esperando uma mensagem, ou o seu temporizador de eleição.',
    },
    'candidate-for': {
      en: 'Waiting for votes, or for your election timer.',
      es: 'Esperando votos, o a tu temporizador de elección.',
      pt: 'Esperando votos, ou o seu temporizador de eleição.',
    },
    'leader-for': {
      en: 'The game sends your heartbeats.',
      es: 'El juego envía tus latidos.',
      pt: 'O jogo envia seus batimentos.',
    },
  },
  // These stand under an input that is not counted yet, and must not read as its result.
  reminders: {
    follower: {
      en: 'Before this: follower',
      es: 'Antes de esto: seguidor',
      pt: 'Antes disto: seguidor',
    },
    candidate: {
      en: 'Before this: candidate',
      es: 'Antes de esto: candidato',
      pt: 'Antes disto: candidato',
    },
    leader: { en: 'Before this: leader', es: 'Antes de esto: líder', pt: 'Antes disto: líder' },
    term: { en: 'in term {0},', es: 'en el mandato {0},', pt: 'no mandato {0},' },
    'no-vote': { en: 'yet to vote.', es: 'aún sin votar.', pt: 'ainda sem votar.' },
    voted: { en: 'having voted for P{0}.', es: 'tras votar a P{0}.', pt: 'após votar em P{0}.' },
    votes: {
      en: 'with {0} of {1} votes. You need {2}.',
      es: 'con {0} de {1} votos. Necesitas {2}.',
      pt: 'com {0} de {1} votos. Você precisa de {2}.',
    },
  },
  timers: {
    election: {
      en: 'Your election timer rang',
      es: 'Venció tu temporizador de elección',
      pt: 'Seu temporizador de eleição disparou',
    },
    heartbeat: {
      en: 'Your next heartbeat is due',
      es: 'Toca tu siguiente latido',
      pt: 'É hora do seu próximo batimento',
    },
  },
};

export const ONE_CANDIDATE: Localized = {
  en: 'one candidate, before the repeated Heartbeats',
  es: 'un candidato, antes de los Latidos repetidos',
  pt: 'um candidato, antes dos Batimentos repetidos',
};

import type { RefinementText } from './refinement-text';

export const BACKOFF_TEXT: RefinementText = {
  label: { en: 'backoff', es: 'espera exponencial', pt: 'recuo exponencial' },
  summary: {
    en: 'A process waits a random time before it starts an election, and longer before each retry.',
    es: 'Un proceso espera un tiempo al azar antes de convocar una elección, y más antes de cada reintento.',
    pt: 'Um processo espera um tempo aleatório antes de convocar uma eleição, e mais antes de cada nova tentativa.',
  },
  rules: {
    'back-off': {
      when: {
        en: 'You notice the coordinator is gone, and have not waited yet',
        es: 'Notas que falta el coordinador y aún no has esperado',
        pt: 'Você nota a falta do coordenador e ainda não esperou',
      },
      then: {
        en: 'Wait a random time: somebody else may start first.',
        es: 'Espera un tiempo al azar: quizá otro empiece antes.',
        pt: 'Espere um tempo aleatório: talvez outro comece antes.',
      },
    },
    'back-off-again': {
      when: {
        en: 'No Coordinator followed the OK, so you must retry',
        es: 'Tras el OK no llegó ningún Coordinador, así que debes reintentar',
        pt: 'Nenhum Coordenador veio após o OK, então é preciso tentar de novo',
      },
      then: {
        en: 'Wait a random time first, in a window that doubles with each wait.',
        es: 'Espera antes un tiempo al azar, en una ventana que se duplica con cada espera.',
        pt: 'Espere antes um tempo aleatório, numa janela que dobra a cada espera.',
      },
    },
    'backoff-over': {
      when: {
        en: 'Your random wait is over, and there is still no leader',
        es: 'Terminó tu espera al azar y sigue sin haber líder',
        pt: 'Sua espera aleatória acabou e ainda não há líder',
      },
      then: { en: 'Hold an election.', es: 'Convoca una elección.', pt: 'Convoque uma eleição.' },
    },
  },
  phrases: { 'backing-off': { en: 'Backing off', es: 'En espera', pt: 'Em recuo' } },
};

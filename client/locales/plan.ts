import { dictionary } from './dictionary';

export const PLAN_WORDS = dictionary({
  en: {
    textbook: 'My textbook',
    lesson: 'Lesson',
    anyAlgorithm: 'Any algorithm',
    ownScenario: 'Your own scenario',
    variant: 'Variant',
    mode: 'Mode',
    modes: { guided: 'Guided', consequences: 'Consequences' },
    modeHelp: {
      guided: 'A wrong move is refused, and the student tries again.',
      consequences: 'Wrong messages are really sent. Verdicts wait for the debrief.',
    },
    openRoom: 'Open a room',
    hostKey: 'Host key',
    wrongKey: 'That is not this server’s host key.',
    hostKeyHelp: 'This server asks for a key to open rooms. Whoever runs it has the key.',
  },
  es: {
    textbook: 'Mi libro',
    lesson: 'Lección',
    anyAlgorithm: 'Cualquier algoritmo',
    ownScenario: 'Tu propio escenario',
    variant: 'Variante',
    mode: 'Modo',
    modes: { guided: 'Guiado', consequences: 'Con consecuencias' },
    modeHelp: {
      guided: 'Una jugada errónea se rechaza y se vuelve a intentar.',
      consequences:
        'Los mensajes erróneos se envían de verdad. Los veredictos esperan al análisis.',
    },
    openRoom: 'Abrir una sala',
    hostKey: 'Clave de anfitrión',
    wrongKey: 'Esa no es la clave de este servidor.',
    hostKeyHelp: 'Este servidor pide una clave para abrir salas. La tiene quien lo administra.',
  },
  pt: {
    textbook: 'Meu livro',
    lesson: 'Lição',
    anyAlgorithm: 'Qualquer algoritmo',
    ownScenario: 'Seu próprio cenário',
    variant: 'Variante',
    mode: 'Modo',
    modes: { guided: 'Guiado', consequences: 'Com consequências' },
    modeHelp: {
      guided: 'Uma jogada errada é recusada, e o estudante tenta de novo.',
      consequences: 'Mensagens erradas são enviadas de verdade. Os vereditos ficam para a análise.',
    },
    openRoom: 'Abrir uma sala',
    hostKey: 'Chave de anfitrião',
    wrongKey: 'Essa não é a chave deste servidor.',
    hostKeyHelp: 'Este servidor pede uma chave para abrir salas. Quem o administra tem a chave.',
  },
});

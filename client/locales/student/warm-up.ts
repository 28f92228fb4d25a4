import { dictionary } from '../dictionary';

export const WARM_UP_WORDS = dictionary({
  en: {
    task: (process: string) => `Answer as ${process}:`,
    done: 'That is all there is to it. In the game, the rules tell you the answer.',
    back: 'Back to the lobby',
  },
  es: {
    task: (process) => `Responde como ${process}:`,
    done: 'Eso es todo. En el juego, la respuesta te la dan las reglas.',
    back: 'Volver a la sala',
  },
  pt: {
    task: (process) => `Responda como ${process}:`,
    done: 'É só isso. No jogo, são as regras que dão a resposta.',
    back: 'Voltar à sala',
  },
});

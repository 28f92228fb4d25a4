import { dictionary } from '../dictionary';

export const GUESSES_WORDS = dictionary({
  en: {
    whoWins: 'Who will win?',
    ranking: 'Ids are ranked among all processes, up or down.',
    winners: {
      highest: 'The highest id',
      second: 'The second highest',
      lower: 'A lower one',
      none: 'No single leader',
    },
    predictTitle: 'Your prediction',
    howMany: (processes: number) => `How many messages will ${processes} processes send?`,
    predict: 'Send prediction',
    predicted: 'Prediction saved. You can change it until the round starts.',
    guessed: (guess: string) => `Your guess: ${guess}.`,
    truth: (winner: string) => `The result: ${winner}.`,
  },
  es: {
    whoWins: '¿Quién ganará?',
    ranking: 'Cuentan los ids de todos los procesos, activos o caídos.',
    winners: {
      highest: 'El id mayor',
      second: 'El segundo mayor',
      lower: 'Uno menor',
      none: 'Ningún líder único',
    },
    predictTitle: 'Tu predicción',
    howMany: (processes) => `¿Cuántos mensajes enviarán ${processes} procesos?`,
    predict: 'Enviar predicción',
    predicted: 'Predicción guardada. Puedes cambiarla hasta que empiece la ronda.',
    guessed: (guess) => `Tu apuesta: ${guess}.`,
    truth: (winner) => `El resultado: ${winner}.`,
  },
  pt: {
    whoWins: 'Quem vai vencer?',
    ranking: 'Contam os ids de todos os processos, ativos ou fora do ar.',
    winners: {
      highest: 'O maior id',
      second: 'O segundo maior',
      lower: 'Um menor',
      none: 'Nenhum líder único',
    },
    predictTitle: 'Sua previsão',
    howMany: (processes) => `Quantas mensagens ${processes} processos vão enviar?`,
    predict: 'Enviar previsão',
    predicted: 'Previsão salva. Você pode mudá-la até a rodada começar.',
    guessed: (guess) => `Seu palpite: ${guess}.`,
    truth: (winner) => `O resultado: ${winner}.`,
  },
});

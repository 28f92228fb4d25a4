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
    guessed: (guess) => `Seu palpite: ${guess}.`,
    truth: (winner) => `O resultado: ${winner}.`,
  },
});

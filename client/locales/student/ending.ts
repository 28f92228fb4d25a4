import { dictionary } from '../dictionary';

export const ENDING = dictionary({
  en: {
    over: 'The run is over',
    messages: (count: number) => (count === 1 ? '1 message' : `${count} messages`),
    openReplay: 'Open the replay',
    hall: 'How the class did',
    nextLesson: (title: string) => `Next lesson: ${title}`,
    stay: 'Keep this page open: the next round starts here.',
    record: 'Your record',
    score: (right: number, offered: number) =>
      `${right} of ${offered} right at the first try, without a hint`,
    tally: { hinted: 'with a hint', wrong: 'wrong at first', missed: 'left to a bot' },
  },
  es: {
    over: 'La ejecución ha terminado',
    messages: (count) => (count === 1 ? '1 mensaje' : `${count} mensajes`),
    openReplay: 'Abrir la repetición',
    hall: 'Cómo le fue a la clase',
    nextLesson: (title) => `Siguiente lección: ${title}`,
    stay: 'Deja esta página abierta: la próxima ronda empieza aquí.',
    record: 'Tus resultados',
    score: (right, offered) => `${right} de ${offered} bien al primer intento y sin pistas`,
    tally: { hinted: 'con pista', wrong: 'mal al principio', missed: 'a cargo de un bot' },
  },
  pt: {
    over: 'A execução terminou',
    messages: (count) => (count === 1 ? '1 mensagem' : `${count} mensagens`),
    openReplay: 'Abrir o replay',
    hall: 'Como a turma se saiu',
    nextLesson: (title) => `Próxima lição: ${title}`,
    stay: 'Deixe esta página aberta: a próxima rodada começa aqui.',
    record: 'Seus resultados',
    score: (right, offered) => `${right} de ${offered} certas na primeira tentativa, sem dica`,
    tally: { hinted: 'com dica', wrong: 'com erro no início', missed: 'a cargo de um bot' },
  },
});

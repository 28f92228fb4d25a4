import { dictionary } from '../dictionary';

export const ENDING_WORDS = dictionary({
  en: {
    mainRun: 'Open the replay of your marked run',
    modelAnswer: 'Model answer',
    again:
      'Your table is early. In a few seconds it plays another set-up, unmarked, and adds a point to the hall’s chart. It waits for anyone who has the replay open.',
    over: 'The run is over',
    messages: (count: number) => (count === 1 ? '1 message' : `${count} messages`),
    openReplay: 'Open the replay',
    hall: 'How the class did',
    nextLesson: (title: string) => `Next lesson: ${title}`,
    youLead: 'You are the leader',
    wholeTable: 'This starts a new run for your whole table. The old one is kept.',
    playOn: 'Play on from here?',
    playOnTogether: 'Play on together',
    stay: 'Keep this page open: the next round starts here.',
    record: 'Your record',
    accuracy: (right: number, answered: number) =>
      `Accuracy: ${right} of ${answered} right at the first try, without a hint`,
    participation: (answered: number, offered: number) =>
      `Participation: ${answered} of ${offered} answered`,
    tally: { hinted: 'with a hint', wrong: 'wrong at first', missed: 'left to a bot' },
  },
  es: {
    mainRun: 'Abrir la repetición de la partida con nota',
    modelAnswer: 'Respuesta modelo',
    again:
      'Tu mesa va por delante. En unos segundos juega otra situación, sin nota, y añade un punto a la gráfica del aula. Espera a quien tenga abierta la repetición.',
    over: 'La ejecución ha terminado',
    messages: (count) => (count === 1 ? '1 mensaje' : `${count} mensajes`),
    openReplay: 'Abrir la repetición',
    hall: 'Cómo le fue a la clase',
    nextLesson: (title) => `Siguiente lección: ${title}`,
    youLead: 'Eres el líder',
    wholeTable: 'Empieza una ejecución nueva para toda tu mesa. La anterior se conserva.',
    playOn: '¿Seguir jugando desde aquí?',
    playOnTogether: 'Seguir con toda la mesa',
    stay: 'Deja esta página abierta: la próxima ronda empieza aquí.',
    record: 'Tus resultados',
    accuracy: (right, answered) =>
      `Precisión: ${right} de ${answered} bien al primer intento y sin pistas`,
    participation: (answered, offered) => `Participación: ${answered} de ${offered} respondidas`,
    tally: { hinted: 'con pista', wrong: 'mal al principio', missed: 'a cargo de un bot' },
  },
  pt: {
    mainRun: 'Abrir o replay da partida com nota',
    modelAnswer: 'Resposta-modelo',
    again:
      'Sua mesa está adiantada. Em alguns segundos ela joga outra situação, sem nota, e soma um ponto ao gráfico da turma. Ela espera quem estiver com o replay aberto.',
    over: 'A execução terminou',
    messages: (count) => (count === 1 ? '1 mensagem' : `${count} mensagens`),
    openReplay: 'Abrir o replay',
    hall: 'Como a turma se saiu',
    nextLesson: (title) => `Próxima lição: ${title}`,
    youLead: 'Você é o líder',
    wholeTable: 'Isto começa uma nova execução para toda a sua mesa. A anterior fica guardada.',
    playOn: 'Continuar jogando daqui?',
    playOnTogether: 'Continuar com toda a mesa',
    stay: 'Deixe esta página aberta: a próxima rodada começa aqui.',
    record: 'Seus resultados',
    accuracy: (right, answered) =>
      `Precisão: ${right} de ${answered} certas na primeira tentativa, sem dica`,
    participation: (answered, offered) => `Participação: ${answered} de ${offered} respondidas`,
    tally: { hinted: 'com dica', wrong: 'com erro no início', missed: 'a cargo de um bot' },
  },
});

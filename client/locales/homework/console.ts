import { dictionary } from '../dictionary';

export const HOMEWORK_CONSOLE_WORDS = dictionary({
  en: {
    tabs: { homework: 'Homework', students: 'Students', results: 'Results' },
    held: 'The same for everyone: students see its answers after the last deadline.',
    saveCourse: 'Save the course',
    moveDeadline: 'Change it for everyone',
    keysWait: (rounds: string) =>
      `The whole class then waits until this date for its score, and for the answers to round ${rounds}.`,
    keysShown: (rounds: string) =>
      `Once every extension is over too, this shows the answers to round ${rounds}, which then earns nothing.`,
    keysOut: (rounds: string) =>
      `The answers to round ${rounds} are out. A later deadline hides them again, and lets it earn marks for anyone who has not done it.`,
    progress: 'Who has done what',
    progressHelp:
      'Each round shows its best attempt; … is one that is under way. A name opens the attempts, an extension and a new link.',
    nobodyYet: 'Nobody has joined yet. The link is under Homework.',
    finished: (done: number, all: number) => `Finished every round: ${done} of ${all}`,
    student: 'Student',
    score: 'Score',
    noWork: 'No work yet',
    notBegun: 'not begun',
    played: 'played',
    inTime: (score: string) => `Some of this work is late. The score by the deadline was ${score}.`,
    ownDeadline: 'This student’s deadline',
    extend: 'Extend the deadline',
    takeBack: 'Take the extension back',
    example: 'An example of the slip',
  },
  es: {
    tabs: { homework: 'Tarea', students: 'Estudiantes', results: 'Resultados' },
    held: 'Igual para todos: sus respuestas se ven tras la última fecha límite.',
    saveCourse: 'Guardar el curso',
    moveDeadline: 'Cambiarla para todos',
    keysWait: (rounds) =>
      `Toda la clase esperará hasta esa fecha para ver su puntuación y las respuestas de la ronda ${rounds}.`,
    keysShown: (rounds) =>
      `Cuando acaben también las prórrogas, se verán las respuestas de la ronda ${rounds}, que ya no puntuará.`,
    keysOut: (rounds) =>
      `Las respuestas de la ronda ${rounds} ya se conocen. Un plazo posterior las vuelve a ocultar, y deja que puntúe quien no la haya hecho.`,
    progress: 'Quién ha hecho qué',
    progressHelp:
      'Cada ronda muestra su mejor intento; … es uno en curso. Un nombre abre los intentos, la prórroga y un enlace nuevo.',
    nobodyYet: 'Aún no ha entrado nadie. El enlace está en Tarea.',
    finished: (done, all) => `Han terminado todas las rondas: ${done} de ${all}`,
    student: 'Estudiante',
    score: 'Puntuación',
    noWork: 'Aún no hay trabajo',
    notBegun: 'sin empezar',
    played: 'jugada',
    inTime: (score) =>
      `Parte de este trabajo llegó con retraso. La puntuación dentro del plazo era ${score}.`,
    ownDeadline: 'Fecha límite de este estudiante',
    extend: 'Ampliar el plazo',
    takeBack: 'Retirar la prórroga',
    example: 'Un ejemplo del error',
  },
  pt: {
    tabs: { homework: 'Tarefa', students: 'Estudantes', results: 'Resultados' },
    held: 'Igual para todos: as respostas aparecem depois do último prazo.',
    saveCourse: 'Salvar o curso',
    moveDeadline: 'Mudar para todos',
    keysWait: (rounds) =>
      `A turma toda vai esperar até essa data para ver a pontuação e as respostas da rodada ${rounds}.`,
    keysShown: (rounds) =>
      `Quando as prorrogações também acabarem, aparecem as respostas da rodada ${rounds}, que então não vale mais pontos.`,
    keysOut: (rounds) =>
      `As respostas da rodada ${rounds} já saíram. Um prazo posterior volta a escondê-las, e deixa pontuar quem ainda não a fez.`,
    progress: 'Quem fez o quê',
    progressHelp:
      'Cada rodada mostra a melhor tentativa; … é uma em andamento. Um nome abre as tentativas, a prorrogação e um link novo.',
    nobodyYet: 'Ninguém entrou ainda. O link está em Tarefa.',
    finished: (done, all) => `Terminaram todas as rodadas: ${done} de ${all}`,
    student: 'Estudante',
    score: 'Pontuação',
    noWork: 'Nenhum trabalho ainda',
    notBegun: 'não começou',
    played: 'jogada',
    inTime: (score) =>
      `Parte deste trabalho chegou com atraso. A pontuação dentro do prazo era ${score}.`,
    ownDeadline: 'Prazo deste estudante',
    extend: 'Estender o prazo',
    takeBack: 'Retirar a prorrogação',
    example: 'Um exemplo do erro',
  },
});

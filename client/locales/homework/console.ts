import { dictionary } from '../dictionary';

export const HOMEWORK_CONSOLE_WORDS = dictionary({
  en: {
    tabs: { homework: 'Homework', students: 'Students', slips: 'Slips', results: 'Results' },
    moveDeadline: 'Change it for everyone',
    progress: 'Who has done what',
    finished: (done: number, all: number) => `Finished every round: ${done} of ${all}`,
    notBegun: 'not begun',
    inTime: (score: string) => `Some of this work is late. The score by the deadline was ${score}.`,
    ownDeadline: 'This student’s deadline',
    extend: 'Extend the deadline',
    removeHelp: (name: string) =>
      `${name} is left out of the results and the gradebook. The work is kept, and you can bring it back.`,
    claimed: (number: string) => `More than one claim to the number ${number}`,
    claimsHelp:
      'All can go on working, but none gets into a roster’s gradebook until you settle it. If it is one student, join the claims: the earliest attempts count, and the newer link stays. Otherwise set one aside, or correct its number under Students. All of this can be undone.',
    sameAs: (name: string) => `Same student as ${name}`,
    setAside: (name: string) => `Set aside ${name}`,
    mergedWith: (name: string) => `Includes the work of the claim “${name}”.`,
    lateCounts: (students: number) =>
      `Students with late work: ${students}. It counts in the score. The students’ CSV also has each score by the deadline.`,
    marking:
      'Each round is 100 points for each student, shared out as their best attempt went. Whatever they have not done is missed.',
    byStudents: (students: number) => (students === 1 ? 'by 1 student' : `by ${students} students`),
    questions: 'Questions',
    nextMove: 'What does the process do now?',
    noReplies: 'No question has been answered yet.',
  },
  es: {
    tabs: { homework: 'Tarea', students: 'Estudiantes', slips: 'Errores', results: 'Resultados' },
    moveDeadline: 'Cambiarla para todos',
    progress: 'Quién ha hecho qué',
    finished: (done, all) => `Han terminado todas las rondas: ${done} de ${all}`,
    notBegun: 'sin empezar',
    inTime: (score) =>
      `Parte de este trabajo llegó con retraso. La puntuación dentro del plazo era ${score}.`,
    ownDeadline: 'Fecha límite de este estudiante',
    extend: 'Ampliar el plazo',
    removeHelp: (name) =>
      `${name} queda fuera de los resultados y del libro de calificaciones. Su trabajo se conserva, y puedes recuperarlo.`,
    claimed: (number) => `Más de una entrada con el número ${number}`,
    claimsHelp:
      'Todas pueden seguir trabajando, pero ninguna pasa al libro de calificaciones de la lista hasta que lo resuelvas. Si es la misma persona, une las entradas: cuentan los primeros intentos y queda el enlace más reciente. Si no, aparta una o corrige su número en Estudiantes. Todo se puede deshacer.',
    sameAs: (name) => `Es la misma persona que ${name}`,
    setAside: (name) => `Apartar a ${name}`,
    mergedWith: (name) => `Incluye el trabajo de la entrada «${name}».`,
    lateCounts: (students) =>
      `Estudiantes con trabajo fuera de plazo: ${students}. Cuenta en la puntuación. El CSV de estudiantes trae también la puntuación dentro del plazo.`,
    marking:
      'Cada ronda son 100 puntos por estudiante, repartidos según su mejor intento. Lo que no ha hecho cuenta como sin responder.',
    byStudents: (students) => (students === 1 ? 'de 1 estudiante' : `de ${students} estudiantes`),
    questions: 'Preguntas',
    nextMove: '¿Qué hace ahora el proceso?',
    noReplies: 'Aún no se ha respondido ninguna pregunta.',
  },
  pt: {
    tabs: { homework: 'Tarefa', students: 'Estudantes', slips: 'Erros', results: 'Resultados' },
    moveDeadline: 'Mudar para todos',
    progress: 'Quem fez o quê',
    finished: (done, all) => `Terminaram todas as rodadas: ${done} de ${all}`,
    notBegun: 'não começou',
    inTime: (score) =>
      `Parte deste trabalho chegou com atraso. A pontuação dentro do prazo era ${score}.`,
    ownDeadline: 'Prazo deste estudante',
    extend: 'Estender o prazo',
    removeHelp: (name) =>
      `${name} fica fora dos resultados e do livro de notas. O trabalho é mantido, e você pode trazê-lo de volta.`,
    claimed: (number) => `Mais de uma entrada com a matrícula ${number}`,
    claimsHelp:
      'Todas podem continuar trabalhando, mas nenhuma entra no livro de notas da lista até você resolver. Se for a mesma pessoa, junte as entradas: valem as primeiras tentativas, e fica o link mais recente. Se não, deixe uma de lado ou corrija a matrícula em Estudantes. Tudo pode ser desfeito.',
    sameAs: (name) => `É a mesma pessoa que ${name}`,
    setAside: (name) => `Deixar ${name} de lado`,
    mergedWith: (name) => `Inclui o trabalho da entrada “${name}”.`,
    lateCounts: (students) =>
      `Estudantes com trabalho atrasado: ${students}. Ele conta na pontuação. O CSV de estudantes traz também a pontuação dentro do prazo.`,
    marking:
      'Cada rodada são 100 pontos por estudante, divididos conforme a melhor tentativa. O que não foi feito conta como sem resposta.',
    byStudents: (students) => (students === 1 ? 'de 1 estudante' : `de ${students} estudantes`),
    questions: 'Perguntas',
    nextMove: 'O que o processo faz agora?',
    noReplies: 'Nenhuma pergunta foi respondida ainda.',
  },
});

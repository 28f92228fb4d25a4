import { dictionary } from '../dictionary';

export const SET_HOMEWORK_WORDS = dictionary({
  en: {
    set: 'Set as homework',
    help: 'You get one link. Each student plays the rounds alone, when they like, and the server marks them.',
    course: 'Course or lesson',
    deadline: 'Deadline',
    zones: 'Students see it in their own time zone.',
    past: 'That is in the past, so later work is flagged as late.',
    noTime: (days: number) => `Give a date and a time, at most ${days} days ahead.`,
    attempts: 'Attempts at each round',
    attemptsHelp: 'The best counts, and each is on a new variation.',
    alike: (rounds: string) =>
      `The same for everyone, so with one attempt, and with no answer or score until the last deadline: round ${rounds}.`,
    tooMany: (attempts: number, most: number) =>
      `That is ${attempts} attempts a student, over all rounds. The most is ${most}: give fewer attempts or rounds.`,
    practice:
      'Homework is practice: the explorer can solve any round. For marks that count, print versions of the course as a worksheet.',
    local: (host: string) =>
      `Students can’t open this from home. Its link, on ${host}, works only on this network, and while this computer is on.`,
    noServer: 'Give it with no server instead',
    plays: 'A student plays',
    seats: { all: 'Every process, in turn', one: 'One process, among bots' },
    open: 'Open the homework',
  },
  es: {
    set: 'Poner como tarea',
    help: 'Recibes un solo enlace. Cada estudiante juega las rondas a solas, cuando quiera, y el servidor las califica.',
    course: 'Curso o lección',
    deadline: 'Fecha límite',
    zones: 'Cada estudiante la ve en su zona horaria.',
    past: 'Ya ha pasado, así que el trabajo posterior se marca como entregado con retraso.',
    noTime: (days) => `Indica una fecha y una hora, como mucho a ${days} días de hoy.`,
    attempts: 'Intentos por ronda',
    attemptsHelp: 'Cuenta el mejor, y cada uno tiene una variación nueva.',
    alike: (rounds) =>
      `Igual para todos, así que con un solo intento, y sin respuesta ni puntuación hasta la última fecha límite: ronda ${rounds}.`,
    tooMany: (attempts, most) =>
      `Son ${attempts} intentos por estudiante, entre todas las rondas. El máximo es ${most}: pon menos intentos o rondas.`,
    practice:
      'La tarea es para practicar: el explorador puede resolver cualquier ronda. Para notas que cuenten, imprime versiones del curso como hoja de ejercicios.',
    local: (host) =>
      `Los estudiantes no podrán abrirla desde casa. Su enlace, en ${host}, solo funciona en esta red y mientras este ordenador esté encendido.`,
    noServer: 'O darla sin servidor',
    plays: 'Cada estudiante juega',
    seats: { all: 'Todos los procesos, por turnos', one: 'Un proceso, entre bots' },
    open: 'Abrir la tarea',
  },
  pt: {
    set: 'Passar como tarefa',
    help: 'Você recebe um único link. Cada estudante joga as rodadas por conta própria, quando quiser, e o servidor as corrige.',
    course: 'Curso ou lição',
    deadline: 'Prazo',
    zones: 'Cada estudante o vê no próprio fuso horário.',
    past: 'Já passou, então o trabalho posterior é marcado como atrasado.',
    noTime: (days) => `Informe uma data e uma hora, no máximo daqui a ${days} dias.`,
    attempts: 'Tentativas por rodada',
    attemptsHelp: 'Vale a melhor, e cada uma tem uma variação nova.',
    alike: (rounds) =>
      `Igual para todos, então com uma só tentativa, e sem resposta nem pontuação até o último prazo: rodada ${rounds}.`,
    tooMany: (attempts, most) =>
      `São ${attempts} tentativas por estudante, somando todas as rodadas. O máximo é ${most}: dê menos tentativas ou rodadas.`,
    practice:
      'A tarefa é para praticar: o explorador resolve qualquer rodada. Para notas que valem, imprima versões do curso como folha de exercícios.',
    local: (host) =>
      `Os estudantes não vão conseguir abri-la de casa. O link, em ${host}, só funciona nesta rede e enquanto este computador estiver ligado.`,
    noServer: 'Ou passá-la sem servidor',
    plays: 'Cada estudante joga',
    seats: { all: 'Todos os processos, um por vez', one: 'Um processo, entre bots' },
    open: 'Abrir a tarefa',
  },
});

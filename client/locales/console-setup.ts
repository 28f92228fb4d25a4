import { dictionary } from './dictionary';

export const setupWords = dictionary({
  en: {
    invite: 'Invite the class',
    code: 'Room code',
    expires: (date: string) => `The room and its results are kept until ${date}.`,
    nobodyYet: 'Nobody has joined yet. Bots take the empty seats, so you can also play alone.',
    lock: 'Lock the room: nobody new can join',
    makeScenario: 'Make or load a scenario',
    editScenario: 'Edit the scenario',
    seating: 'Seating',
    seatings: {
      even: 'Deal students to tables',
      chosen: 'Students choose a table number',
      seminar: 'One table for the class',
    },
    tableSize: 'Table size',
    staged: {
      seminar: 'In this lesson the whole class shares one table.',
      demonstration: 'Bots play this lesson, and the class watches the projector.',
      network: 'Each student plays the network of a table of bots.',
    },
    sizes: (min: number, max: number) => `This lesson’s tables have ${min} to ${max} seats.`,
    predictions: 'Ask everyone to predict the winner and the messages',
    tablesOf: (tables: number, seats: number) =>
      tables === 1 ? `1 table of ${seats}` : `${tables} tables of up to ${seats}`,
    moves: (moves: number, each: number) => `${moves} moves a table, about ${each} a student`,
    minutes: (minutes: number) => `about ${minutes} min`,
    tooLong: (most: number) =>
      `That is over ${most} moves a student, and will drag. Choose smaller tables or another lesson.`,
    watchers: (count: number) => `Without a seat, and so watching: ${count}.`,
    start: 'Start',
    stillPlaying: 'Tables are still playing',
    stillPlayingHelp: 'The next round closes this one. Every move so far is kept.',
    startAnyway: 'Close it and go on',
  },
  es: {
    invite: 'Invita a la clase',
    code: 'Código de la sala',
    expires: (date) => `La sala y sus resultados se conservan hasta el ${date}.`,
    nobodyYet:
      'Aún no ha entrado nadie. Los bots ocupan los puestos vacíos, así que puedes jugar a solas.',
    lock: 'Cerrar la sala: no entra nadie más',
    makeScenario: 'Crear o cargar un escenario',
    editScenario: 'Editar el escenario',
    seating: 'Distribución',
    seatings: {
      even: 'Repartir en mesas',
      chosen: 'Cada cual elige su mesa',
      seminar: 'Una mesa para toda la clase',
    },
    tableSize: 'Tamaño de mesa',
    staged: {
      seminar: 'En esta lección toda la clase comparte una mesa.',
      demonstration: 'Los bots juegan esta lección y la clase mira el proyector.',
      network: 'Cada estudiante hace de red en una mesa de bots.',
    },
    sizes: (min, max) => `Las mesas de esta lección tienen de ${min} a ${max} puestos.`,
    predictions: 'Pedir que predigan el ganador y el número de mensajes',
    tablesOf: (tables, seats) =>
      tables === 1 ? `1 mesa de ${seats}` : `${tables} mesas de hasta ${seats}`,
    moves: (moves, each) => `${moves} jugadas por mesa, unas ${each} por estudiante`,
    minutes: (minutes) => `${minutes} min aprox.`,
    tooLong: (most) =>
      `Son más de ${most} jugadas por estudiante y se hará largo. Elige mesas más pequeñas u otra lección.`,
    watchers: (count) => `Sin puesto, solo mirando: ${count}.`,
    start: 'Empezar',
    stillPlaying: 'Aún hay mesas jugando',
    stillPlayingHelp: 'La próxima ronda cierra esta. Se conservan todas las jugadas hechas.',
    startAnyway: 'Cerrarla y seguir',
  },
  pt: {
    invite: 'Convide a turma',
    code: 'Código da sala',
    expires: (date) => `A sala e seus resultados ficam guardados até ${date}.`,
    nobodyYet:
      'Ninguém entrou ainda. Bots ocupam os lugares vazios, então dá para jogar sem turma.',
    lock: 'Trancar a sala: ninguém mais entra',
    makeScenario: 'Criar ou carregar um cenário',
    editScenario: 'Editar o cenário',
    seating: 'Distribuição',
    seatings: {
      even: 'Distribuir em mesas',
      chosen: 'Cada um escolhe sua mesa',
      seminar: 'Uma mesa para a turma toda',
    },
    tableSize: 'Tamanho da mesa',
    staged: {
      seminar: 'Nesta lição a turma toda divide uma mesa.',
      demonstration: 'Os bots jogam esta lição, e a turma assiste pelo projetor.',
      network: 'Cada estudante faz o papel da rede em uma mesa de bots.',
    },
    sizes: (min, max) => `As mesas desta lição têm de ${min} a ${max} lugares.`,
    predictions: 'Pedir palpites sobre o vencedor e o número de mensagens',
    tablesOf: (tables, seats) =>
      tables === 1 ? `1 mesa de ${seats}` : `${tables} mesas de até ${seats}`,
    moves: (moves, each) => `${moves} jogadas por mesa, cerca de ${each} por estudante`,
    minutes: (minutes) => `cerca de ${minutes} min`,
    tooLong: (most) =>
      `São mais de ${most} jogadas por estudante, e vai demorar. Escolha mesas menores ou outra lição.`,
    watchers: (count) => `Sem lugar, só assistindo: ${count}.`,
    start: 'Começar',
    stillPlaying: 'Ainda há mesas jogando',
    stillPlayingHelp: 'A próxima rodada encerra esta. Todas as jogadas feitas são mantidas.',
    startAnyway: 'Encerrar e seguir',
  },
});

import { dictionary } from './dictionary';

export const SETUP_WORDS = dictionary({
  en: {
    invite: 'Invite the class',
    code: 'Room code',
    nobodyYet: 'Nobody has joined yet. Bots take the empty seats, so you can also play alone.',
    takeSeat: 'Take a seat yourself',
    onlyHere:
      'This link works only on this computer. For phones to join, connect it to their network and start the server again, without --host.',
    address: 'Address for phones',
    unreachable: 'The link doesn’t open on phones?',
    remedies: [
      'Put the phones on this computer’s Wi-Fi, with no VPN.',
      'Let Node.js through this computer’s firewall.',
      'Campus Wi-Fi often keeps devices apart. Use a hotspot for a small class, and a server that everyone can reach for a hall.',
    ],
    seeRules: 'See the rules',
    rules: 'The rules that students get',
    lock: 'Lock the room: nobody new can join',
    rounds: 'The rounds',
    changeRound: 'Change this round',
    addRound: 'Add a round',
    otherKind: 'Or another kind of round',
    useRound: 'Use this round',
    allPlayed: 'No round is left. Pick one to play again, or add one.',
    seminar: 'Seminar: the whole class at one table',
    seats: (seats: number, isSeminar: boolean) =>
      `${isSeminar ? 'One table' : 'Tables'} of ${seats}`,
    movesEach: (each: number) => `about ${each} ${each === 1 ? 'move' : 'moves'} a student`,
    tableSize: 'Table size',
    minutes: (minutes: number) => `about ${minutes} min`,
    tooLong: (most: number) =>
      `That is over ${most} moves a student, and will drag. Choose smaller tables or another lesson.`,
    watchers: (count: number) => `Without a seat, and so watching: ${count}.`,
    start: 'Start',
    stillPlayingHelp:
      'They stop where they are. Every move so far is kept, and nobody loses marks.',
    startAnyway: 'Stop them and go on',
    stillPlaying: 'Tables are still playing',
  },
  es: {
    invite: 'Invita a la clase',
    code: 'Código de la sala',
    nobodyYet:
      'Aún no ha entrado nadie. Los bots ocupan los puestos vacíos, así que puedes jugar a solas.',
    takeSeat: 'Ocupar un puesto',
    onlyHere:
      'Este enlace solo funciona en este equipo. Para que entren los teléfonos, conéctalo a su red y vuelve a iniciar el servidor, sin --host.',
    address: 'Dirección para los teléfonos',
    unreachable: '¿El enlace no abre en los teléfonos?',
    remedies: [
      'Conecta los teléfonos al wifi de este equipo, sin VPN.',
      'Permite Node.js en el cortafuegos de este equipo.',
      'El wifi del campus suele aislar los dispositivos. Usa un punto de acceso propio para un grupo pequeño, y un servidor al alcance de todos para un aula grande.',
    ],
    seeRules: 'Ver las reglas',
    rules: 'Las reglas que ve la clase',
    lock: 'Cerrar la sala: no entra nadie más',
    rounds: 'Las rondas',
    changeRound: 'Cambiar esta ronda',
    addRound: 'Añadir una ronda',
    otherKind: 'U otro tipo de ronda',
    useRound: 'Usar esta ronda',
    allPlayed: 'No quedan rondas. Elige una para repetirla o añade otra.',
    seminar: 'Seminario: toda la clase en una mesa',
    seats: (seats, isSeminar) => `${isSeminar ? 'Una mesa' : 'Mesas'} de ${seats}`,
    movesEach: (each) =>
      `${each === 1 ? 'cerca de 1 jugada' : `unas ${each} jugadas`} por estudiante`,
    tableSize: 'Tamaño de mesa',
    minutes: (minutes) => `${minutes} min aprox.`,
    tooLong: (most) =>
      `Son más de ${most} jugadas por estudiante y se hará largo. Elige mesas más pequeñas u otra lección.`,
    watchers: (count) => `Sin puesto, solo mirando: ${count}.`,
    start: 'Empezar',
    stillPlayingHelp:
      'Se detienen donde están. Se conservan las jugadas hechas y nadie pierde puntos.',
    startAnyway: 'Detenerlas y seguir',
    stillPlaying: 'Aún hay mesas jugando',
  },
  pt: {
    invite: 'Convide a turma',
    code: 'Código da sala',
    nobodyYet:
      'Ninguém entrou ainda. Bots ocupam os lugares vazios, então dá para jogar sem turma.',
    takeSeat: 'Ocupar um lugar',
    onlyHere:
      'Este link só funciona neste computador. Para os celulares entrarem, conecte-o à rede deles e inicie o servidor de novo, sem --host.',
    address: 'Endereço para os celulares',
    unreachable: 'O link não abre nos celulares?',
    remedies: [
      'Conecte os celulares ao Wi-Fi deste computador, sem VPN.',
      'Libere o Node.js no firewall deste computador.',
      'O Wi-Fi do campus costuma isolar os aparelhos. Use um roteador próprio para uma turma pequena, e um servidor ao alcance de todos para um auditório.',
    ],
    seeRules: 'Ver as regras',
    rules: 'As regras que a turma vê',
    lock: 'Trancar a sala: ninguém mais entra',
    rounds: 'As rodadas',
    changeRound: 'Mudar esta rodada',
    addRound: 'Adicionar uma rodada',
    otherKind: 'Ou outro tipo de rodada',
    useRound: 'Usar esta rodada',
    allPlayed: 'Não restam rodadas. Escolha uma para repetir ou adicione outra.',
    seminar: 'Seminário: a turma toda em uma mesa',
    seats: (seats, isSeminar) => `${isSeminar ? 'Uma mesa' : 'Mesas'} de ${seats}`,
    movesEach: (each) => `cerca de ${each} ${each === 1 ? 'jogada' : 'jogadas'} por estudante`,
    tableSize: 'Tamanho da mesa',
    minutes: (minutes) => `cerca de ${minutes} min`,
    tooLong: (most) =>
      `São mais de ${most} jogadas por estudante, e vai demorar. Escolha mesas menores ou outra lição.`,
    watchers: (count) => `Sem lugar, só assistindo: ${count}.`,
    start: 'Começar',
    stillPlayingHelp:
      'Elas param onde estão. As jogadas feitas são mantidas, e ninguém perde nota.',
    startAnyway: 'Parar e seguir',
    stillPlaying: 'Ainda há mesas jogando',
  },
});

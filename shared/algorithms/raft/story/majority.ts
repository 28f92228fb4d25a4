// The cut that beats Bully, and the majority that survives it.
import type { StoryScene } from '../../../model/story';
import { bully } from '../../bully/variants';
import { candidates, CUT, fiveWith, only, PROCESSES, votes, yours } from './set-ups';
import * as wrong from './wrong-rules';

const BULLY_IS_CUT: StoryScene = {
  beats: [
    {
      setUp: {
        rules: bully,
        processes: PROCESSES,
        events: [
          { at: 1, ...CUT },
          { at: 2, start: 3 },
        ],
      },
      until: 0,
      ticket: 6,
      caption: {
        en: 'Five servers, or *processes*, sell tickets. One *leader*, with the *crown*, decides each sale. The others *name* it: *★5*.',
        es: 'Cinco servidores, o *procesos*, venden entradas. Un *líder*, con *corona*, decide cada venta. Los demás lo *nombran*: *★5*.',
        pt: 'Cinco servidores, ou *processos*, vendem ingressos. Um *líder*, com *coroa*, decide cada venda. Os outros o *nomeiam*: *★5*.',
      },
    },
    {
      until: 1,
      caption: {
        en: 'The network is *cut* in two, and no message gets across. To one side, P5 seems to have *crashed*.',
        es: 'Un *corte* parte la red en dos, y ningún mensaje cruza. Para un lado, parece que P5 *se cayó*.',
        pt: 'Um *corte* divide a rede em duas, e nenhuma mensagem passa. Para um lado, parece que P5 *falhou*.',
      },
    },
    {
      from: 4,
      until: 5,
      ticket: 7,
      draws: () => false,
      caption: {
        en: 'The *Bully* algorithm crowns the highest on each side. Two leaders are a *split brain*: ticket 7 is sold twice.',
        es: 'El algoritmo *abusón* corona al mayor de cada lado. Es un *cerebro dividido*: la entrada 7 se vende dos veces.',
        pt: 'O algoritmo do *valentão* coroa o maior de cada lado. É um *cérebro dividido*: o ingresso 7 sai duas vezes.',
      },
    },
  ],
};

const COUNTING: StoryScene = {
  beats: [
    {
      setUp: { ...fiveWith({ 3: [3, 4], 4: [3, 4] }, { at: 0, ...CUT }), hides: ['fields'] },
      until: 1,
      timers: PROCESSES,
      caption: {
        en: '*Raft* holds a vote instead. You are P3. Each process has a *timer* of random length: the arc around it.',
        es: '*Raft*, en cambio, vota. Eres P3. Cada proceso tiene un *temporizador* de duración aleatoria: el arco que lo rodea.',
        pt: 'Já o *Raft* faz uma votação. Você é P3. Cada processo tem um *temporizador* aleatório: o arco ao redor dele.',
      },
    },
    {
      until: 3,
      timers: [3],
      draws: ({ from }) => from === 3,
      notes: (process) => (process.id === 3 ? candidates(process) : []),
      caption: {
        en: 'Your timer rings, so you *stand* as *candidate*: you vote for yourself, and send everyone {request-vote}.',
        es: 'Vence tu temporizador y te *presentas* como *candidato*: te votas a ti y envías a todos {request-vote}.',
        pt: 'Seu temporizador dispara, e você vira *candidato*: vota em si e envia a todos {request-vote}.',
      },
      earns: {
        name: 'stand',
        covers: [],
        text: {
          en: 'Your timer rings? Stand: send {request-vote} to everyone.',
          es: '¿Vence tu temporizador? Preséntate: envía {request-vote} a todos.',
          pt: 'Seu temporizador disparou? Candidate-se: envie {request-vote} a todos.',
        },
      },
    },
    {
      until: 4,
      notes: candidates,
      caption: {
        en: 'P1 and P2 answer {vote}. Across the cut, P4 stands too. Whose votes should it take to win?',
        es: 'P1 y P2 responden {vote}. Al otro lado, P4 también se presenta. ¿Qué votos hacen falta para ganar?',
        pt: 'P1 e P2 respondem {vote}. Do outro lado, P4 também é candidato. Que votos são necessários para vencer?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'All who can be reached',
        es: 'Los de todos los que contesten',
        pt: 'Os de todos os que responderem',
      },
      wrongRules: wrong.needsThoseInReach,
      outcome: {
        from: 7,
        until: 7,
        ticket: 7,
        draws: () => false,
        caption: {
          en: 'You have every vote on your side, and P4 has every vote on its own. Two leaders again.',
          es: 'Tienes todos los votos de tu lado, y P4 todos los del suyo. Otra vez dos líderes.',
          pt: 'Você tem todos os votos do seu lado, e P4 todos os do dele. De novo, dois líderes.',
        },
      },
    },
    {
      label: {
        en: 'Any three of the five',
        es: 'Tres de los cinco',
        pt: 'Três dos cinco, quaisquer',
      },
      outcome: {
        from: 4,
        until: 5,
        draws: only('vote'),
        notes: votes,
        caption: {
          en: 'More than half of all is a *majority*. Only one side of a cut can have one, so you lead.',
          es: 'Más de la mitad de todos es una *mayoría*. Solo un lado del corte puede tenerla, así que lideras tú.',
          pt: 'Mais da metade de todos é *maioria*. Só um lado do corte pode tê-la, então você lidera.',
        },
        earns: {
          name: 'majority',
          covers: ['vote'],
          text: {
            en: 'Got a {vote}? Do nothing until you have a majority, counting your own.',
            es: '¿Recibes un {vote}? No hagas nada hasta tener mayoría, contando el tuyo.',
            pt: 'Recebeu um {vote}? Não faça nada até ter maioria, contando o seu.',
          },
        },
      },
    },
    {
      label: {
        en: 'All five, to be safe',
        es: 'Los cinco, por seguridad',
        pt: 'Os cinco, por segurança',
      },
      wrongRules: wrong.needsEveryVote,
      outcome: {
        until: 5,
        notes: votes,
        caption: {
          en: 'Neither side can reach five. One cut, or a single crash, and nobody can ever lead.',
          es: 'Ningún lado llega a cinco. Basta un corte, o una sola caída, para que nadie pueda liderar.',
          pt: 'Nenhum lado chega a cinco. Basta um corte, ou uma só falha, para ninguém poder liderar.',
        },
      },
    },
  ],
};

const STAYING_IN_OFFICE: StoryScene = {
  beats: [
    {
      setUp: {
        ...fiveWith({ 1: [5], 2: [7], 4: [8], 5: [9] }, { at: 0, start: 3 }),
        hides: ['fields'],
        timers: PROCESSES,
      },
      from: 1,
      until: 2,
      draws: () => false,
      caption: {
        en: 'Rewind: there is no cut, and you have just won. The others’ timers keep running. What do you do?',
        es: 'Rebobinemos: no hay corte y acabas de ganar. Los temporizadores de los demás siguen corriendo. ¿Qué haces?',
        pt: 'Voltando: não há corte, e você acaba de vencer. Os temporizadores dos outros continuam correndo. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Keep telling them that I lead',
        es: 'Repetirles sin parar que lidero yo',
        pt: 'Ficar repetindo que eu lidero',
      },
      outcome: {
        from: 2,
        until: 7,
        caption: {
          en: 'Each {heartbeat} says “I still lead”, and restarts their timers. The game repeats it for you.',
          es: 'Cada {heartbeat} dice «sigo liderando» y reinicia sus temporizadores. El juego lo repite por ti.',
          pt: 'Cada {heartbeat} diz “ainda lidero” e reinicia os temporizadores deles. O jogo o repete por você.',
        },
        earns: {
          name: 'win',
          covers: ['majority'],
          text: {
            en: 'Got a majority? Name yourself as leader, and send {heartbeat} to everyone.',
            es: '¿Tienes mayoría? Nómbrate líder y envía {heartbeat} a todos.',
            pt: 'Tem maioria? Nomeie-se líder e envie {heartbeat} a todos.',
          },
        },
      },
    },
    {
      label: {
        en: 'Tell them once, then sell tickets',
        es: 'Avisar una vez, y a vender',
        pt: 'Avisar uma vez e ir vender ingressos',
      },
      wrongRules: wrong.announcesOnce,
      outcome: {
        until: 8,
        notes: candidates,
        caption: {
          en: 'Your silence sounds like a crash. P1’s timer rings, and it stands against a healthy leader.',
          es: 'Tu silencio suena a caída. Vence el temporizador de P1, que se presenta contra un líder sano.',
          pt: 'Seu silêncio parece uma falha. O temporizador de P1 dispara, e ele desafia um líder saudável.',
        },
      },
    },
  ],
};

const ONE_VOTE: StoryScene = {
  beats: [
    {
      until: 11,
      ticket: 7,
      caption: {
        en: 'The others are your *followers*. While the heartbeats come, no timer rings, and sales go on.',
        es: 'Los demás son tus *seguidores*. Mientras lleguen los latidos, no vence ningún temporizador y las ventas siguen.',
        pt: 'Os outros são seus *seguidores*. Enquanto chegam os batimentos, nenhum temporizador dispara, e as vendas seguem.',
      },
      earns: {
        name: 'follow',
        covers: ['follow'],
        text: {
          en: '{heartbeat} from a new leader? Name it as leader. Send nothing.',
          es: '¿{heartbeat} de un líder nuevo? Nómbralo líder. No envíes nada.',
          pt: '{heartbeat} de um novo líder? Nomeie-o líder. Não envie nada.',
        },
      },
    },
    {
      setUp: { ...fiveWith({}, { at: 0, start: 2 }, { at: 1, start: 4 }), hides: ['fields'] },
      from: 1,
      until: 1,
      draws: yours,
      notes: candidates,
      caption: {
        en: 'Rewind: P2 stands, and gets your {vote}. A moment later, P4 asks for it too. What do you do?',
        es: 'Rebobinemos: P2 se presenta y le das tu {vote}. Justo después te lo pide P4. ¿Qué haces?',
        pt: 'Voltando: P2 é candidato e recebe seu {vote}. Logo depois, P4 também o pede. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Switch to P4: it is higher',
        es: 'Cambiar a P4: es mayor',
        pt: 'Mudar para P4: é maior',
      },
      wrongRules: wrong.switchesItsVote,
      outcome: {
        from: 1,
        until: 3,
        ticket: 7,
        draws: ({ from, kind }) => from === 3 && kind === 'vote',
        caption: {
          en: 'P2 has already counted your vote, and now P4 counts it too. Both reach a majority.',
          es: 'P2 ya ha contado tu voto, y ahora P4 también lo cuenta. Los dos llegan a la mayoría.',
          pt: 'P2 já contou seu voto, e agora P4 também o conta. Os dois chegam à maioria.',
        },
      },
    },
    {
      label: {
        en: 'Say no: P2 was first to ask me',
        es: 'Decir que no: P2 pidió antes',
        pt: 'Dizer não: P2 pediu antes',
      },
      outcome: {
        until: 2,
        draws: ({ from }) => from === 3,
        notes: votes,
        caption: {
          en: 'You answer {refuse}. With one vote each, only one candidate can reach a majority: here, P2.',
          es: 'Respondes {refuse}. Con un voto cada uno, solo un candidato puede lograr la mayoría: aquí, P2.',
          pt: 'Você responde {refuse}. Com um voto cada, só um candidato pode ter maioria: aqui, P2.',
        },
        earns: {
          name: 'vote',
          covers: ['grant', 'refuse-voted'],
          text: {
            en: 'Got a {request-vote}? Send {vote}, or {refuse} if you have voted for another in this election.',
            es: '¿Recibes un {request-vote}? Envía {vote}, o {refuse} si ya votaste a otro en esta votación.',
            pt: 'Recebeu um {request-vote}? Envie {vote}, ou {refuse} se já votou em outro nesta votação.',
          },
        },
      },
    },
  ],
};

export const MAJORITY = [BULLY_IS_CUT, COUNTING, STAYING_IN_OFFICE, ONE_VOTE];

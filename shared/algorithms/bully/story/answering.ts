// What to do when it is another that notices.
import type { StoryScene } from '../../../model/story';
import { fiveWith } from './set-ups';
import * as wrong from './wrong-rules';

const BEING_ASKED: StoryScene = {
  beats: [
    {
      from: 4,
      until: 5,
      ticket: 7,
      caption: {
        en: 'P1 and P2 now name you, and need not reply. One leader again, and sales go on.',
        es: 'Ahora P1 y P2 te nombran, sin responder nada. Vuelve a haber un líder, y las ventas siguen.',
        pt: 'Agora P1 e P2 nomeiam você, sem responder nada. Há um líder de novo, e as vendas seguem.',
      },
      earns: {
        name: 'follow',
        covers: ['coordinator'],
        text: {
          en: '{coordinator} from a higher id? Name it as leader. Send nothing.',
          es: '¿{coordinator} de un id mayor? Nómbralo líder. No envíes nada.',
          pt: '{coordinator} de um id maior? Nomeie-o líder. Não envie nada.',
        },
      },
    },
    {
      setUp: fiveWith([4, 5], { at: 0, start: 2 }),
      until: 0,
      timers: [2],
      caption: {
        en: 'Rewind: this time P2 notices first. Its {election} reaches you. What do you do?',
        es: 'Rebobinemos: esta vez P2 lo nota primero. Te llega su {election}. ¿Qué haces?',
        pt: 'Voltando a fita: desta vez P2 nota primeiro. A {election} dele chega a você. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Ignore it, and hold my own election',
        es: 'Ignorarlo y convocar mi elección',
        pt: 'Ignorar e convocar minha eleição',
      },
      wrongRules: wrong.takesOverSilently,
      outcome: {
        until: 5,
        timers: [2, 3],
        ticket: 7,
        draws: ({ kind }) => kind === 'election',
        caption: {
          en: 'P2 hears nothing, thinks that you are down, and takes the crown. Then so do you.',
          es: 'P2 no oye nada, te da por caído y toma la corona. Después la tomas tú también.',
          pt: 'P2 não ouve nada, acha que você falhou e pega a coroa. Depois você também pega.',
        },
      },
    },
    {
      label: {
        en: 'Name P2: it asked first',
        es: 'Nombrar a P2: preguntó antes',
        pt: 'Nomear P2: perguntou antes',
      },
      wrongRules: wrong.letsTheAskerLead,
      outcome: {
        until: 5,
        timers: [2],
        caption: {
          en: 'P2’s timer rings, and it takes the crown. But you are alive, and higher: the wrong process leads.',
          es: 'Vence el temporizador de P2, que toma la corona. Pero tú vives y eres mayor: lidera quien no debe.',
          pt: 'O temporizador de P2 dispara, e ele pega a coroa. Mas você, maior, está vivo: lidera o processo errado.',
        },
      },
    },
    {
      label: {
        en: 'Tell P2 to leave it to me',
        es: 'Decirle a P2 que me lo deje a mí',
        pt: 'Dizer a P2 que deixe comigo',
      },
      outcome: {
        until: 1,
        timers: [2],
        draws: ({ kind }) => kind === 'ok',
        caption: {
          en: 'You answer {ok}: “I am alive, leave it to me”. Silence would have meant “I am down”.',
          es: 'Respondes {ok}: «estoy vivo, déjamelo a mí». Callar habría significado «estoy caído».',
          pt: 'Você responde {ok}: “estou vivo, deixe comigo”. O silêncio significaria “estou fora do ar”.',
        },
        earns: {
          name: 'answer',
          covers: [],
          text: {
            en: '{election} from a lower id? Always send it {ok}.',
            es: '¿{election} de un id menor? Envíale siempre {ok}.',
            pt: '{election} de um id menor? Sempre envie {ok} a ele.',
          },
        },
      },
    },
  ],
};

const AFTER_OK: StoryScene = {
  beats: [
    {
      setUp: fiveWith([4, 5], { at: 0, start: 2 }, { at: 2, start: 1 }),
      from: 1,
      until: 1,
      draws: ({ kind }) => kind === 'ok',
      caption: {
        en: 'Your {ok} makes P2 stand back. Is there anything more for you to do?',
        es: 'Tu {ok} hace que P2 se aparte. ¿Te queda algo por hacer?',
        pt: 'Seu {ok} faz P2 recuar. Ainda há algo para você fazer?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'No: one election is enough',
        es: 'No: ya hay una elección en marcha',
        pt: 'Não: já há uma eleição em andamento',
      },
      wrongRules: wrong.stopsAtOk,
      outcome: {
        until: 4,
        ticket: 7,
        draws: () => false,
        caption: {
          en: 'P2 has left it to you, and you do nothing. Nobody ever announces.',
          es: 'P2 te lo ha dejado a ti, y tú no haces nada. Nadie se anuncia nunca.',
          pt: 'P2 deixou com você, e você não faz nada. Ninguém nunca se anuncia.',
        },
      },
    },
    {
      label: {
        en: 'Yes: hold an election of my own',
        es: 'Sí: convocar mi propia elección',
        pt: 'Sim: convocar minha própria eleição',
      },
      outcome: {
        from: 1,
        until: 1,
        timers: [3],
        caption: {
          en: 'In the same move, you ask those above you. Until a leader is announced, you are *electing*.',
          es: 'En la misma jugada preguntas a los mayores. Hasta que se anuncie un líder, estás *en una elección*.',
          pt: 'Na mesma jogada, você pergunta aos maiores. Até um líder se anunciar, você está *em eleição*.',
        },
        earns: {
          name: 'answer',
          covers: ['election'],
          text: {
            en: '{election} from a lower id? Send it {ok}, and hold your own election.',
            es: '¿{election} de un id menor? Envíale {ok} y convoca tu propia elección.',
            pt: '{election} de um id menor? Envie {ok} e convoque sua própria eleição.',
          },
        },
      },
    },
  ],
};

const ALREADY_ELECTING: StoryScene = {
  beats: [
    {
      until: 3,
      timers: [3],
      draws: ({ from, to }) => from === 3 || to === 3,
      caption: {
        en: 'Now P1 asks you too. It gets its {ok}, but you are already electing, so that is all.',
        es: 'Ahora también te pregunta P1. Recibe su {ok}, y nada más: ya estás en una elección.',
        pt: 'Agora P1 também pergunta. Ele recebe seu {ok}, e nada mais: você já está em eleição.',
      },
      earns: {
        name: 'busy',
        covers: ['election-busy', 'start-busy', 'coordinator-lower-busy'],
        text: {
          en: 'Already electing? Still send {ok} when asked, but start no second election.',
          es: '¿Ya estás en una elección? Sigue respondiendo {ok}, pero no convoques otra.',
          pt: 'Já está em eleição? Continue respondendo {ok}, mas não convoque outra.',
        },
      },
    },
  ],
};

export const ANSWERING = [BEING_ASKED, AFTER_OK, ALREADY_ELECTING];

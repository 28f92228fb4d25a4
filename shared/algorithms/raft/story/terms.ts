// Numbered elections, and what they do to a leader that was cut off.
import type { StoryScene } from '../../../model/story';
import { CUT, fiveWith, only, terms } from './set-ups';
import * as wrong from './wrong-rules';

const NEW_TERM: StoryScene = {
  beats: [
    {
      setUp: fiveWith({ 3: [5, 9] }, { at: 0, start: 2 }, { at: 4, crash: 2 }),
      from: 3,
      until: 7,
      timers: [3],
      caption: {
        en: 'P2 crashes, and is *down*. Your timer rings, but everyone has spent its one vote. What do you do?',
        es: 'Ahora P2 está *caído*. Vence tu temporizador, pero todos han gastado su único voto. ¿Qué haces?',
        pt: 'P2 falha e fica *fora do ar*. Seu temporizador dispara, mas todos já gastaram seu único voto. E agora?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Wait for P2 to come back',
        es: 'Esperar a que vuelva P2',
        pt: 'Esperar P2 voltar',
      },
      wrongRules: wrong.waitsForTheLeader,
      outcome: {
        from: 9,
        until: 9,
        ticket: 8,
        caption: {
          en: 'P2 may never come back. Four healthy processes wait, and sell nothing.',
          es: 'Puede que P2 no vuelva nunca. Cuatro procesos sanos esperan sin vender nada.',
          pt: 'Talvez P2 nunca volte. Quatro processos saudáveis esperam sem vender nada.',
        },
      },
    },
    {
      label: {
        en: 'Ask them to change their vote',
        es: 'Pedirles que cambien su voto',
        pt: 'Pedir que mudem o voto para mim',
      },
      wrongRules: wrong.standsInTheSameTerm,
      outcome: {
        from: 9,
        until: 9,
        hides: ['fields'],
        caption: {
          en: 'A vote can’t be changed: they voted for P2, so they all refuse you. Nobody can win again.',
          es: 'Un voto no se cambia: votaron a P2, así que todos te rechazan. Ya nadie puede ganar.',
          pt: 'Voto não se muda: eles votaram em P2, então todos recusam. Ninguém mais pode vencer.',
        },
      },
    },
    {
      label: {
        en: 'Start a second round of voting',
        es: 'Abrir una segunda votación',
        pt: 'Abrir uma segunda votação',
      },
      outcome: {
        until: 8,
        notes: terms,
        draws: ({ to }) => to !== 2,
        caption: {
          en: 'Each round of voting has a number, its *term*, written on every message. You stand in term 2.',
          es: 'Cada votación tiene un número, su *mandato*, escrito en cada mensaje. Te presentas en el mandato 2.',
          pt: 'Cada votação tem um número, seu *mandato*, escrito em toda mensagem. Você concorre no mandato 2.',
        },
        earns: {
          name: 'stand',
          covers: ['stand', 'start-leader'],
          text: {
            en: 'Timer rings, or leader needed? Unless you lead, name nobody, and send everyone {request-vote} with your term plus one. Your own vote is automatic.',
            es: '¿Vence tu temporizador, o falta líder? Si no lideras, no nombres a nadie y envía a todos {request-vote} con tu mandato más uno. Tu voto ya cuenta.',
            pt: 'O temporizador disparou, ou falta líder? Se não lidera, não nomeie ninguém e envie a todos {request-vote} com seu mandato mais um. Seu voto já conta.',
          },
        },
      },
    },
  ],
};

const OLD_LEADER: StoryScene = {
  beats: [
    {
      until: 9,
      notes: terms,
      caption: {
        en: 'A higher term means a fresh start. The others take it, stop naming P2, and vote anew.',
        es: 'Un mandato mayor es empezar de cero. Los demás lo adoptan, dejan de nombrar a P2 y votan de nuevo.',
        pt: 'Um mandato maior é um recomeço. Os outros o adotam, deixam de nomear P2 e votam de novo.',
      },
      earns: {
        name: 'higher',
        covers: [],
        text: {
          en: 'Any message with a higher term? First take that term, forget your vote, and name nobody (“Name leader”, then “Nobody”).',
          es: '¿Un mensaje con un mandato mayor? Primero adóptalo, olvida tu voto y no nombres a nadie («Nombrar líder», «Nadie»).',
          pt: 'Uma mensagem com mandato maior? Primeiro adote-o, esqueça seu voto e não nomeie ninguém (“Nomear líder”, “Ninguém”).',
        },
      },
    },
    {
      setUp: {
        ...fiveWith({ 3: [7] }, { at: 0, start: 5 }, { at: 4, ...CUT }, { at: 14, heal: true }),
        notes: terms,
      },
      from: 11,
      until: 13,
      draws: () => false,
      caption: {
        en: 'Back to the cut, where you win term 2. P5 has not heard, so its crown is *stale*.',
        es: 'Volvamos al corte: ganas el mandato 2. P5 no se ha enterado, y su corona queda *obsoleta*.',
        pt: 'De volta ao corte: você vence o mandato 2. P5 não ficou sabendo, e sua coroa fica *obsoleta*.',
      },
    },
    {
      until: 13,
      ticket: 7,
      notes: undefined,
      draws: () => false,
      caption: {
        en: 'Each sale, too, needs a majority to agree. P5 reaches only P4, so only you can sell.',
        es: 'Cada venta también exige el acuerdo de una mayoría. P5 solo llega a P4, así que solo vendes tú.',
        pt: 'Cada venda também exige o acordo de uma maioria. P5 só alcança P4, então só você pode vender.',
      },
    },
    {
      until: 14,
      draws: ({ to }) => to === 3,
      caption: {
        en: 'The cut *heals*. P5’s {heartbeat} of term 1 reaches you, in term 2. What do you do?',
        es: 'El corte *se repara*. Te llega un {heartbeat} de P5 del mandato 1, y estás en el 2. ¿Qué haces?',
        pt: 'O corte é *reparado*. Chega um {heartbeat} de P5 do mandato 1, e você está no 2. E agora?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Refuse it: term 1 is over',
        es: 'Rechazarlo: su mandato ya pasó',
        pt: 'Recusar: o mandato 1 já passou',
      },
      outcome: {
        until: 15,
        draws: ({ from }) => from === 3,
        caption: {
          en: 'A lower term is old news. Your {refuse} carries your own term, so that P5 finds out.',
          es: 'Un mandato menor es cosa del pasado. Tu {refuse} lleva tu mandato, para que P5 se entere.',
          pt: 'Mandato menor é notícia velha. Sua {refuse} leva o seu mandato, para P5 ficar sabendo.',
        },
        earns: {
          name: 'lower',
          covers: ['refuse-old', 'heartbeat-old'],
          text: {
            en: '{heartbeat} or {request-vote} with a lower term? Send {refuse} with your term.',
            es: '¿{heartbeat} o {request-vote} con un mandato menor? Envía {refuse} con el tuyo.',
            pt: '{heartbeat} ou {request-vote} com mandato menor? Envie {refuse} com o seu.',
          },
        },
      },
    },
    {
      label: {
        en: 'Follow P5: it led first',
        es: 'Seguir a P5: lideraba antes',
        pt: 'Seguir P5: liderava antes',
      },
      wrongRules: wrong.followsAnOldLeader,
      outcome: {
        until: 15,
        ticket: 7,
        soldBefore: true,
        notes: undefined,
        caption: {
          en: 'Everyone goes back to P5, which never heard of your sale. It sells ticket 7 again.',
          es: 'Todos vuelven con P5, que no supo de tu venta. Vende otra vez la entrada 7.',
          pt: 'Todos voltam para P5, que não soube da sua venda. Ele vende o ingresso 7 de novo.',
        },
      },
    },
  ],
};

const STEPPING_DOWN: StoryScene = {
  beats: [
    {
      until: 15,
      spotlight: [5],
      draws: ({ from }) => from === 3,
      caption: {
        en: 'P5 still wears its crown, and now it hears of term 2. What should P5 do?',
        es: 'P5 aún lleva su corona, y ahora se entera del mandato 2. ¿Qué debería hacer?',
        pt: 'P5 ainda usa a coroa, e agora fica sabendo do mandato 2. O que ele deve fazer?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Give up its crown',
        es: 'Dejar la corona',
        pt: 'Largar a coroa',
      },
      outcome: {
        until: 17,
        draws: only('heartbeat'),
        hides: ['fields'],
        caption: {
          en: 'Even a leader gives way to a higher term. With your next {heartbeat}, all five agree again.',
          es: 'Hasta un líder cede ante un mandato mayor. Con tu siguiente {heartbeat}, los cinco vuelven a coincidir.',
          pt: 'Até um líder cede a um mandato maior. Com seu próximo {heartbeat}, os cinco concordam de novo.',
        },
        earns: {
          name: 'step-down',
          covers: ['step-down', 'ignore'],
          text: {
            en: 'Got a {refuse}, or a {vote} once its election is over? Send nothing. If its term is higher, name nobody, even if you lead.',
            es: '¿Un {refuse}, o un {vote} de una votación acabada? No envíes nada. Con un mandato mayor, no nombres a nadie, aunque lideres.',
            pt: 'Uma {refuse}, ou um {vote} de uma votação encerrada? Não envie nada. Com mandato maior, não nomeie ninguém, mesmo se lidera.',
          },
        },
      },
    },
    {
      label: {
        en: 'Stand at once, in term 3',
        es: 'Presentarse ya, en el mandato 3',
        pt: 'Concorrer já, no mandato 3',
      },
      wrongRules: wrong.standsWhenDeposed,
      outcome: {
        until: 17,
        ticket: 8,
        draws: ({ to, kind }) => to === 3 && kind === 'request-vote',
        caption: {
          en: 'Its higher term costs you your crown, though all was working. Sales stop for a needless election.',
          es: 'Su mandato mayor te quita la corona, aunque todo funcionaba. Las ventas paran por una elección innecesaria.',
          pt: 'O mandato maior dele tira sua coroa, embora tudo funcionasse. As vendas param por uma eleição desnecessária.',
        },
      },
    },
    {
      label: {
        en: 'Keep its crown: it won fairly',
        es: 'Conservarla: ganó limpiamente',
        pt: 'Ficar com ela: venceu limpo',
      },
      wrongRules: wrong.keepsItsCrown,
      outcome: {
        until: 16,
        spotlight: [4],
        draws: () => false,
        caption: {
          en: 'The majority has moved on, so P5 can sell nothing. Yet P4 still sends its customers there.',
          es: 'La mayoría ya no lo sigue, así que P5 no puede vender. Pero P4 aún le manda sus clientes.',
          pt: 'A maioria seguiu adiante, então P5 não pode vender. Mas P4 ainda manda seus clientes a ele.',
        },
      },
    },
  ],
};

export const TERMS = [NEW_TERM, OLD_LEADER, STEPPING_DOWN];

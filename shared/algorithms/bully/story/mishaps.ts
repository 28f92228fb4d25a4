// A crash during an election, and a return after it.
import type { RuleLine, StoryScene } from '../../../model/story';
import { fiveWith } from './set-ups';
import * as wrong from './wrong-rules';

const RECOVERED: RuleLine = {
  name: 'recover',
  covers: ['recover', 'coordinator-lower'],
  text: {
    en: 'Recovered, or got {coordinator} from a lower id? Hold an election. With nobody to ask, announce at once.',
    es: '¿Te recuperas, o llega {coordinator} de un id menor? Convoca una elección. Sin nadie a quien preguntar, anúnciate ya.',
    pt: 'Recuperou-se, ou chegou {coordinator} de um id menor? Convoque uma eleição. Sem a quem perguntar, anuncie-se já.',
  },
};

const BROKEN_PROMISE: StoryScene = {
  beats: [
    {
      setUp: { ...fiveWith([5], { at: 0, start: 3 }, { at: 3, crash: 4 }), timers: [3] },
      until: 2,
      draws: ({ from, to }) => from === 3 || to === 3,
      caption: {
        en: 'Rewind: now P4 is alive, and answers {ok}. You send nothing, and your timer starts again.',
        es: 'Rebobinemos: ahora P4 vive y responde {ok}. No envías nada, y tu temporizador vuelve a empezar.',
        pt: 'Voltando a fita: agora P4 vive e responde {ok}. Você não envia nada, e seu temporizador recomeça.',
      },
    },
    {
      until: 6,
      caption: {
        en: 'P4 crashes before it can announce. All you know is that your timer rings. What do you do?',
        es: 'P4 se cae antes de anunciarse. Tú solo sabes que vence tu temporizador. ¿Qué haces?',
        pt: 'P4 falha antes de se anunciar. Você só sabe que seu temporizador disparou. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Hold an election again',
        es: 'Convocar otra elección',
        pt: 'Convocar outra eleição',
      },
      outcome: {
        until: 12,
        ticket: 7,
        caption: {
          en: 'An {ok} is only a promise. You ask again, nobody answers, and this time you win.',
          es: 'Un {ok} es solo una promesa. Vuelves a preguntar, nadie responde, y esta vez ganas.',
          pt: 'Um {ok} é só uma promessa. Você pergunta de novo, ninguém responde, e desta vez você vence.',
        },
        earns: {
          name: 'wait',
          covers: ['ok', 'ok-late', 'timeout-waiting'],
          text: {
            en: 'Got an {ok}? Do nothing. If your timer then rings, hold an election again.',
            es: '¿Recibes un {ok}? No hagas nada. Si luego vence tu temporizador, convoca otra elección.',
            pt: 'Recebeu um {ok}? Não faça nada. Se o temporizador disparar, convoque outra eleição.',
          },
        },
      },
    },
    {
      label: {
        en: 'Keep waiting: P4 promised',
        es: 'Seguir esperando: P4 lo prometió',
        pt: 'Seguir esperando: P4 prometeu',
      },
      wrongRules: wrong.trustsAnOk,
      outcome: {
        until: 9,
        ticket: 7,
        caption: {
          en: 'The promise crashed with P4. You wait for ever for a {coordinator} that never comes.',
          es: 'La promesa cayó con P4. Esperas para siempre un {coordinator} que nunca llega.',
          pt: 'A promessa caiu junto com P4. Você espera para sempre um {coordinator} que nunca chega.',
        },
      },
    },
    {
      label: { en: 'Name P4 as leader', es: 'Nombrar líder a P4', pt: 'Nomear P4 líder' },
      wrongRules: wrong.namesWhoSaidOk,
      outcome: {
        until: 7,
        ticket: 7,
        caption: {
          en: 'You now name P4, which is down. An {ok} says that it was alive, not that it won.',
          es: 'Ahora nombras a P4, que está caído. Un {ok} dice que vivía, no que ganó.',
          pt: 'Agora você nomeia P4, que falhou. Um {ok} diz que ele estava vivo, não que venceu.',
        },
      },
    },
  ],
};

const RETURN: StoryScene = {
  beats: [
    {
      setUp: fiveWith([4, 5], { at: 0, start: 3 }, { at: 7, recover: 5 }),
      from: 6,
      until: 6,
      spotlight: [5],
      caption: {
        en: 'You lead. But P5 is about to *recover* from its crash, having missed everything. What should it do?',
        es: 'Lideras tú. Pero P5 va a *recuperarse* de su caída, y se lo ha perdido todo. ¿Qué debería hacer?',
        pt: 'Você lidera. Mas P5 vai se *recuperar* da falha, e perdeu tudo o que houve. O que deve fazer?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Keep quiet: all is working',
        es: 'Callarse: todo funciona',
        pt: 'Ficar quieto: tudo funciona',
      },
      wrongRules: wrong.returnsQuietly,
      outcome: {
        spotlight: [5],
        until: 8,
        caption: {
          en: 'The highest id is alive, but does not lead. It does not even know who does.',
          es: 'El id mayor está vivo, pero no lidera. Ni siquiera sabe quién lo hace.',
          pt: 'O maior id está vivo, mas não lidera. Ele nem sabe quem lidera.',
        },
      },
    },
    {
      label: {
        en: 'Hold an election, like anyone',
        es: 'Convocar una elección, como todos',
        pt: 'Convocar uma eleição, como todos',
      },
      outcome: {
        until: 8,
        caption: {
          en: 'With nobody higher to ask, P5 announces at once and takes your crown. Hence the algorithm’s name: *Bully*.',
          es: 'Sin nadie mayor a quien preguntar, P5 se anuncia y te quita la corona. De ahí el nombre: *Abusón*.',
          pt: 'Sem ninguém maior a quem perguntar, P5 se anuncia e toma sua coroa. Daí o nome do algoritmo: *Valentão*.',
        },
        earns: RECOVERED,
      },
    },
    {
      label: {
        en: 'Carry on selling, as it did before',
        es: 'Seguir vendiendo, como hacía antes',
        pt: 'Seguir vendendo, como fazia antes',
      },
      wrongRules: wrong.carriesOnLeading,
      outcome: {
        until: 7,
        ticket: 8,
        caption: {
          en: 'P5 puts its crown back on, and nobody tells you. Ticket 8 is sold twice.',
          es: 'P5 vuelve a ponerse la corona y nadie te avisa. La entrada 8 se vende dos veces.',
          pt: 'P5 põe a coroa de volta, e ninguém avisa você. O ingresso 8 é vendido duas vezes.',
        },
      },
    },
  ],
};

export const MISHAPS = [BROKEN_PROMISE, RETURN];
